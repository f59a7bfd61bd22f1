"""Fill a kit's form as a tester's viewer would."""

import io

import pypdf
import pypdfium2 as pdfium
from pypdf.generic import NameObject, TextStringObject


def filled(kit, **answers):
    writer = pypdf.PdfWriter(clone_from=kit)
    for annotation in writer.pages[-1]["/Annots"]:
        field = annotation.get_object()
        if field["/T"] in answers:
            field[NameObject("/V")] = TextStringObject(answers.pop(field["/T"]))
    assert not answers
    return saved(writer)


def saved(writer):
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()


def typed_in(kit, **answers):
    """Click and type, in the engine of Chrome's and Edge's viewers."""
    fields = (annotation.get_object() for annotation in pypdf.PdfReader(kit).pages[-1]["/Annots"])
    boxes = {field["/T"]: field["/Rect"] for field in fields}
    document = pdfium.PdfDocument(kit.read_bytes())
    document.init_forms()
    page, form = document[len(document) - 1], document.formenv
    for name, answer in answers.items():
        left, bottom, right, top = map(float, boxes[name])
        for event in (pdfium.raw.FORM_OnLButtonDown, pdfium.raw.FORM_OnLButtonUp):
            event(form, page, 0, (left + right) / 2, (bottom + top) / 2)
        for letter in answer.replace("\n", "\r"):
            pdfium.raw.FORM_OnChar(form, page, ord(letter), 0)
        pdfium.raw.FORM_ForceToKillFocus(form)
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()
