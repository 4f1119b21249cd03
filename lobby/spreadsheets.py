"""Tables of figures as CSV files that are safe to open in a spreadsheet."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header

#: Where a cell would begin with a formula's sign. Some locales split cells at semicolons.
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[-+=@])')


def download(
    request: HttpRequest, name: str, headings: Sequence[str], rows: Iterable[Mapping[str, object]]
) -> HttpResponse:
    """Plain UTF-8. `?bom=1` adds the byte-order mark without which Excel guesses the encoding."""
    response = HttpResponse(
        "\N{BYTE ORDER MARK}" if request.GET.get("bom") == "1" else "",
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, f"{name}.csv")},
    )
    writer = csv.writer(response)
    writer.writerow(headings)
    writer.writerows([_inert(row[heading]) for heading in headings] for row in rows)
    return response


def _inert(cell: object) -> object:
    return _FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell
