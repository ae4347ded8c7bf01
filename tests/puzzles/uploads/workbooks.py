"""Workbooks for tests: as a library saves them, and put together from raw XML."""

import io
import zipfile

import openpyxl

_TYPES = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def workbook(*sheets):
    book = openpyxl.Workbook()
    for index, rows in enumerate(sheets):
        sheet = book.create_sheet() if index else book.active
        for row in rows:
            sheet.append(row)
    return saved(book)


def archive(parts, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as files:
        for name, content in parts.items():
            files.writestr(name, content)
    return file.getvalue()


def parts(rows="<row><c t='s'><v>0</v></c></row>", strings="<si><t>cat</t></si>", **others):
    """Also takes `styles`, `tabs`, `before` and `after` the rows, and a `prolog` to the strings."""
    tabs = others.get("tabs", "<sheet name='Words' r:id='sheet'/>")
    return {
        "_rels/.rels": _links(book=("officeDocument", "xl/workbook.xml")),
        "xl/workbook.xml": f"<workbook xmlns:r='{_TYPES}'><sheets>{tabs}</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": _links(
            sheet=("worksheet", "/xl/sheet.xml"),
            strings=("sharedStrings", "strings.xml"),
            styles=("styles", "styles.xml"),
        ),
        "xl/sheet.xml": (
            f"<worksheet>{others.get('before', '')}<sheetData>{rows}</sheetData>"
            f"{others.get('after', '')}</worksheet>"
        ),
        "xl/strings.xml": f"{others.get('prolog', '')}<sst>{strings}</sst>",
        "xl/styles.xml": f"<styleSheet><cellXfs>{others.get('styles', '')}</cellXfs></styleSheet>",
    }


def _links(**links):
    each = (
        f"<Relationship Id='{name}' Type='{_TYPES}/{role}' Target='{target}'/>"
        for name, (role, target) in links.items()
    )
    return f"<Relationships>{''.join(each)}</Relationships>"
