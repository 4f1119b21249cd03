from datetime import UTC, datetime, timedelta

from icalendar import Calendar

from tests.support.clubhouse import THURSDAY, Clubhouse, delete, refused


def test_a_weekly_night_keeps_its_hour_in_summer_time_and_asks_afresh(parlour):
    club = Clubhouse(parlour, 1)
    ann = club.owner
    ann.post(f"{club.api}/night", **THURSDAY, weekly=True)

    def seen(*when):
        parlour.clock.move_to(datetime(2030, *when, tzinfo=UTC))
        now = club.seen_by(ann)
        return now["night"]["starts_at"], now["members"][0]["reply"]

    assert seen(3, 28, 19) == ("2030-03-28T20:00:00+00:00", None)
    ann.post(f"{club.api}/reply", reply="yes")
    assert seen(3, 28, 23) == ("2030-03-28T20:00:00+00:00", "yes")
    assert "On now" in ann.get(club.url).text
    assert seen(3, 29) == ("2030-04-04T20:00:00+01:00", None)
    assert 'datetime="2030-04-04T20:00:00+01:00"' in ann.get("/").text
    assert seen(10, 26) == ("2030-10-31T20:00:00+00:00", None)


def test_a_single_night_is_checked_moved_and_ends(parlour):
    club = Clubhouse(parlour, 1)
    ann, night = club.owner, f"{club.api}/night"
    years = ({"starts": f"{year}-01-01T00:00:00"} for year in ("0001", "2030", "9999"))
    for fault in (*years, {"zone": "../Mars"}, {"zone": "Factory"}, {"note": "a" * 121}):
        assert refused(ann.post(night, **THURSDAY | fault)) == (400, "bad_request")

    def reply_after_move(starts):
        return ann.post(night, **THURSDAY | {"starts": starts}).json()["members"][0]["reply"]

    ann.post(night, **THURSDAY)
    ann.post(f"{club.api}/reply", reply="maybe")
    assert reply_after_move("2030-03-14T21:00:00") == "maybe"
    assert reply_after_move("2030-03-15T21:00:00") is None
    assert delete(ann, night).json()["night"] is None
    assert reply_after_move("2030-03-14T21:00:00") is None
    parlour.clock.shift(timedelta(days=5))
    assert refused(ann.post(f"{club.api}/reply", reply="yes")) == (400, "illegal")


def test_the_calendar_file_repeats_in_its_zone_and_keeps_text_as_text(parlour):
    club, note = Clubhouse(parlour, 1, name='Çay; "börek", 🃏'), "Bring tea\r\nEND:VEVENT"
    club.owner.post(f"{club.api}/night", **THURSDAY, weekly=True, note=note)
    answer = club.owner.get(f"{club.url}night.ics")
    calendar = Calendar.from_ical(answer.content)
    (event,) = calendar.events
    assert event.summary == 'Çay; "börek", 🃏'
    assert event.description == f"Bring tea END:VEVENT\nhttp://testserver{club.url}"
    assert "DTSTART;TZID=Europe/London:20300314T200000\r\n" in answer.text
    assert "RRULE:FREQ=WEEKLY\r\n" in answer.text
    assert "DTSTART:20300331T" in calendar.timezones[0].to_ical().decode()


def test_a_muted_admin_can_move_the_night_but_writes_no_note(parlour):
    club = Clubhouse(parlour, 1)
    ann, night = club.owner, f"{club.api}/night"
    ann.post(night, **THURSDAY, note="Bring tea")
    parlour.moderator().sanction(ann, "mute")
    assert refused(ann.post(night, **THURSDAY, note="Something rude")) == (403, "muted")
    later = THURSDAY | {"starts": "2030-03-15T20:00:00"}
    assert ann.post(night, **later, note="Bring tea").json()["night"]["note"] == "Bring tea"
    assert ann.post(night, **later).json()["night"]["note"] == ""
