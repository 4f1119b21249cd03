"""The site's own settings, changed as its owner would."""

import io
from urllib.parse import urlsplit

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

SETTINGS, NOTICEBOARD = "/admin/venue/venue/", "/admin/venue/noticeboard/"
NEW_INVITATION = "/admin/venue/invitation/add/"


def save(staff, form, page=SETTINGS, **fields):
    response = staff.submit(page, form=form, **fields)
    assert response.status_code == 302, response.context["forms"][form].errors
    return response


def close(owner, door="invitation", *, table_links=True):
    save(owner, "Admit", door=door, **({"table_links": "on"} if table_links else {}))


def invite(staff, **terms):
    """The path of a new invitation."""
    terms = {"label": "Gran", "places": 1, "days": 14} | terms
    page = save(staff, "Invite", NEW_INVITATION, **terms).url
    return urlsplit(staff.get(page).context["link"]).path


def picture(kind="PNG", size=(64, 48), mode="RGB", colour="orange", **options):
    file = io.BytesIO()
    Image.new(mode, size, colour).save(file, kind, **options)
    return file.getvalue()


def upload(content, name="logo.png"):
    return SimpleUploadedFile(name, content)
