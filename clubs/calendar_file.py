"""A club's next night, for a calendar."""

from datetime import datetime, timedelta

from icalendar import Calendar, Event

from clubs.models import Night

#: How far ahead the file lists the zone's changes of clock, for a calendar that does not know it.
_FORESEEN = timedelta(days=5 * 366)


def written(night: Night, start: datetime, url: str) -> bytes:
    """A later file for the same club has the same `uid`, and so updates the event."""
    club = night.club
    event = Event.new(
        uid=f"{club.id}@parlour",
        sequence=max(0, int((night.changed_at - club.created_at).total_seconds())),
        summary=club.name,
        description=f"{night.note}\n{url}".strip(),
        url=url,
        start=start,
        end=start + Night.LASTS,
    )
    if night.weekly:
        event.add("rrule", {"freq": "weekly"})
    calendar = Calendar.new(prodid="-//Parlour//Club nights//EN", subcomponents=[event])
    calendar.add_missing_timezones(start.date() - timedelta(days=1), start.date() + _FORESEEN)
    return bytes(calendar.to_ical())
