"""The samples are model-written, in the layouts that each program exports."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ambient.owner.importing import NotContactsError, merged, read_contacts, write_contacts
from ambient.owner.importing.entry import tidy
from ambient.owner.spreadsheet import as_text
from ambient.services.household import MOST_CONTACTS, Contact

JOE, PENA = "+14155550134", "+14155550135"
BOTH = [("Joe's Plumbing", JOE), ("José Peña", PENA)]
PLAIN = "Name,Phone\nJoe's Plumbing,(415) 555-0134\nJosé Peña,415.555.0135\n"

IPHONE = """BEGIN:VCARD
VERSION:3.0
N:;;;;
FN:
ORG:Joe's Plumbing;
item1.TEL;type=pref:(415) 555-0100
item1.X-ABLabel:_$!<WorkFAX>!$_
TEL;type=MAIN:\u202a+1 (415) 555\u20110134\u202c
PHOTO;ENCODING=b;TYPE=JPEG:/9j/4AAQ
 SkZJRg==
END:VCARD
BEGIN:VCARD
VERSION:3.0
FN:José P
 eña
TEL;type=HOME:415 555 0101
TEL;type=CELL;type=pref:415 555 0135
END:VCARD
"""
ANDROID = """BEGIN:VCARD
VERSION:2.1
FN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:Joe=27s =
Plumbing
TEL;WORK:4155550134
PHOTO;ENCODING=BASE64;JPEG:/9j/4AAQ
 SkZJRg==

END:VCARD
BEGIN:VCARD
VERSION:2.1
N;CHARSET=Windows-1252;ENCODING=QUOTED-PRINTABLE:Pe=F1a;Jos=E9;;;
TEL;CELL:415-555-0135
END:VCARD
"""
VERSION_4 = """begin:vcard
version:4.0
fn:Joe's Plumbing
tel;value=uri;pref=2:tel:+1-415-555-0100
tel;value=uri;pref=1;type="voice,home":tel:+1-415-555-0134;ext=12
end:vcard
BEGIN:VCARD
FN:José Peña
TEL;VALUE=uri:tel:+14155550135
END:VCARD"""
GOOGLE = """First Name,Last Name,Phonetic First Name,Organization Name,Notes,Labels,\
Phone 1 - Label,Phone 1 - Value,Phone 2 - Label,Phone 2 - Value
,,,Joe's Plumbing,"Good.
Cheap.",* myContacts,Work Fax,415-555-0100,Other,415-555-0134
José,Peña,Hosay,,,* myContacts,Mobile,+1 415-555-0135 ::: +1 415-555-0101,,
"""
OUTLOOK = """Title,First Name,Last Name,Company,Assistant's Phone,Business Fax,Home Phone
,,,Joe's Plumbing,415 555 0101,415 555 0100,415 555 0134
Mr.,José,Peña,,,,415 555 0135
"""
FILES = {
    "iPhone": IPHONE.encode(),
    "Android": ANDROID.replace("\n", "\r\n").encode(),
    "vCard 4": VERSION_4.encode("utf-8-sig"),
    "Google": GOOGLE.encode(),
    "Outlook": OUTLOOK.encode("cp1252"),
    "Unicode text": PLAIN.replace(",", "\t").encode("utf-16"),
    "UTF-16 with no mark": PLAIN.encode("utf-16-be"),
    "old Mac lines": PLAIN.replace("\n", "\r").encode(),
    "a title and blank rows": f"sep=;\nMy contacts,\n,\n{PLAIN}\n,\n".replace(",", ";").encode(),
    "no headings": PLAIN.partition("\n")[2].encode(),
    "German": "VORNAME;NAME;Telefon (geschäftlich)\n;Joe's Plumbing;4155550134\n"
    "José;Peña;4155550135".encode("cp1252"),
    "Spanish": "Nombre;Apellidos;Teléfono móvil\nJoe's Plumbing;;4155550134\n"
    "José;Peña;4155550135".encode(),
}


def read(text, *countries):
    return read_contacts(text.encode(), countries=countries or ("US",))


@pytest.mark.parametrize("kind", FILES)
def test_each_kind_of_file_gives_the_same_contacts(kind):
    imported = read_contacts(FILES[kind], countries=["US"])
    assert imported.contacts == tuple(Contact(name=name, phone=phone) for name, phone in BOTH)
    assert not imported.problems


@pytest.mark.parametrize(
    ("written", "countries", "number"),
    [
        *(
            (written, ["US"], JOE)
            for written in (
                "14155550134",
                "4155550134.0",
                "4,155,550,134",
                "4.155550134E+09",
                '=""+14155550134""',
                "'+1 415 555 0134",
                "415-555-0134 x12",
                "415-555-0134,,12#",
                "Office: 415 555 0134 (ask for Joe)",
                "415-555-0134 / 415-555-0100",
                "fax 415-555-0100; 415-555-0134",
            )
        ),
        ("1-800-FLOWERS", ["US"], "+18003569377"),
        ("442079460123", ["US", "GB"], "+442079460123"),
        *(
            (written, ["DE"], "+493023125000")
            for written in ("030 / 23125 000 Büro", "+49 (0)30 23125-000", "493023125000")
        ),
        ("3023125000", ["DE"], "+493023125000"),
    ],
)
def test_a_number_is_read_however_it_is_written(written, countries, number):
    assert read(f'Name,Phone\nJoe,"{written}"', *countries).contacts[0].phone == number


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("Al,4.15556E+09", "rounded"),
        ("Al,-1103", "not a full"),
        ("Al,911", "not a full"),
        ("Al,1-900-555-0134", "not a full"),
        ("Al,+44 20 7946 0123", "in GB"),
        ("Al,", "no phone number"),
        (",4155550100", "no name"),
        ('"Al,4155550100', "quotation mark"),
        ("Al,4155550100,French", "unknown language"),
        (f"{'A' * 101},4155550100", "at most 100"),
    ],
)
def test_a_bad_row_is_named_by_its_line_and_the_rest_are_kept(row, reason):
    imported = read(f'Name,Phone,Language\n"Joe\nB",{JOE}\n\n{row}\n"Peña",{PENA},Español\n')
    assert [(c.name, c.language) for c in imported.contacts] == [("Joe B", "en"), ("Peña", "es")]
    [problem] = imported.problems
    assert problem.line == 5
    assert reason in problem.reason


def test_a_card_that_is_cut_short_is_not_trusted():
    imported = read(VERSION_4.replace("end:vcard\n", ""))
    assert [each.phone for each in imported.contacts] == [PENA]
    assert [each.line for each in imported.problems] == [1]


@pytest.mark.parametrize(
    "data", [b"", b"PK\x03\x04", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"Dear Sam,\nhello", b"a,b\n1,2"]
)
def test_another_kind_of_file_is_refused(data):
    with pytest.raises(NotContactsError):
        read_contacts(data, countries=["US"])


def test_importing_twice_adds_nothing():
    new = read(PLAIN).contacts
    once = merged((), new)
    twice = merged(once.contacts, new)
    assert (once.added, twice.added, twice.contacts) == (new, (), new)
    assert {each.reason for each in twice.skipped} == {"already saved"}


def test_a_known_contact_never_changes_and_a_new_one_has_not_agreed():
    known = Contact(name="jose pena", phone=JOE, agreed_to_check_ins=True)
    merge = merged([known], [each.but(agreed_to_check_ins=True) for each in read(PLAIN).contacts])
    assert merge.contacts == (known, Contact(name="Joe's Plumbing", phone=JOE))
    assert "another number" in merge.skipped[0].reason


def test_contacts_past_the_limit_are_skipped():
    merge = merged((), [Contact(name=f"N{at}", phone=JOE) for at in range(MOST_CONTACTS + 1)])
    assert (len(merge.contacts), len(merge.skipped)) == (MOST_CONTACTS, 1)


@pytest.mark.parametrize("cell", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "  =1"])
def test_a_formula_stays_text(cell):
    assert as_text(cell) == f"'{cell}"


NAMES = st.text("aé =+-@'\",;:\\|", min_size=1, max_size=8).map(tidy).filter(bool)


@settings(max_examples=60, deadline=None)
@given(st.lists(NAMES, min_size=1, max_size=4, unique=True))
def test_what_is_written_reads_back_the_same(names):
    contact = Contact(name=names[0], phone=JOE, language="de", aliases=names[1:], groups=names)
    assert read(write_contacts([contact])).contacts == (contact,)
