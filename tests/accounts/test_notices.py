from accounts import notices, tasks
from accounts.models import Notice
from wording import phrase

DAY = 24 * 3600
WARNING = phrase("sanction.warning", reason="<b>Be kind")
SHOWN = "warned you. Reason: &lt;b&gt;Be kind"


def test_a_notice_waits_for_a_page_that_shows_it_and_is_shown_once(parlour):
    ann = parlour.practice()
    notices.tell(ann.user, WARNING)
    for unread in ("/api/me", "/favicon.ico", "/me/data.json", ann.table["url"]):
        ann.get(unread)
    assert [SHOWN in ann.get("/shop/").text for _ in range(2)] == [True, False]


def test_it_follows_a_guest_into_their_account_and_is_in_the_download(parlour):
    parlour.account("Old")
    guest = parlour.practice()
    notices.tell(guest.user, WARNING)
    (told,) = guest.log_in("Old").get("/me/data.json").json()["notices"]
    assert told["message"] == "Staff have warned you. Reason: <b>Be kind"


def test_it_is_kept_for_a_month_once_shown_and_otherwise_for_a_year(parlour, clock):
    ann, ben = parlour.account("Ann"), parlour.account("Ben")
    for player in (ann, ben):
        notices.tell(player.user, WARNING)
    ann.get("/")
    kept = []
    for days in (29, 2, 335):
        clock.shift(days * DAY)
        tasks.purge()
        kept.append(Notice.objects.count())
    assert kept == [2, 1, 0]
