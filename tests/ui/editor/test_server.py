"""The editor's server, with files that are sound, bad, or changed behind its back."""

import errno
import io
import json
import os
import random
import zipfile
from pathlib import Path

import pytest
from aiohttp import ClientSession
from PIL import Image

from tests.support.editing import ANCHORED, COMMENTED, TEXTS
from tests.support.editor import EditorProcess, data_in
from wordgames_cli.authoring.folder import Folder
from wordgames_cli.cli.edit import settings_of_serve
from wordgames_cli.common import limits
from wordgames_cli.export.run import Target
from wordgames_cli.model import Kind
from wordgames_cli.packs.dump import json_text
from wordgames_cli.ui.editor.editor import Editor
from wordgames_cli.ui.editor.server import editor_app
from wordgames_cli.ui.editor.start import Start
from wordgames_cli.ui.room.address import listen
from wordgames_cli.ui.web import STATIC, running

PACK = Path("rivers.yaml")
CLUE = ["categories", 0, "cells", 0, "clue"]
UNTOLD = {"picks": None, "has_header": None, "offer": None, "swap": False}


class Tab:
    def __init__(self, session, origin):
        self.session, self.origin, self.version = session, origin, ""

    async def send(self, path, body=None, **options):
        url = self.origin + (path if path.startswith("/") else f"/token/{path}")
        method = "GET" if body is None else "POST"
        async with self.session.request(method, url, data=body, **options) as response:
            return response.status, await response.read()

    async def attempt(self, kind, /, **fields):
        return await self.send("ask", json.dumps({"type": kind, **fields}))

    async def ask(self, kind, /, **fields):
        status, body = await self.attempt(kind, **fields)
        assert status == 200, body
        reply = json.loads(body)
        if isinstance(reply, dict):
            self.version = reply.get("version", self.version)
        return reply

    async def refusal(self, kind, /, **fields):
        status, body = await self.attempt(kind, **fields)
        assert status == 422, body
        return body.decode()

    def typing(self, text, pack=PACK.name):
        changes = [{"type": "set", "path": CLUE, "value": text}]
        return {"pack": pack, "version": self.version, "changes": changes}


@pytest.fixture
async def tab(tmp_path):
    PACK.write_text(COMMENTED, encoding="utf-8", newline="\n")
    (scratch := tmp_path.resolve() / "scratch").mkdir()
    editor = Editor(Folder(Path()), scratch, Start("folder"), settings_of_serve)
    endpoint = listen("127.0.0.1", 0)
    app = editor_app(editor, endpoint.port, "token")
    async with running(app, endpoint.listener), ClientSession() as session:
        opened = Tab(session, endpoint.origin)
        await opened.ask("open", pack=PACK.name)
        yield opened
        await editor.rooms.close_all()


def picture():
    Image.new("RGB", (40, 30), "red").save(content := io.BytesIO(), "PNG")
    return content.getvalue()


def any_change(chance, data):
    column = chance.randrange(len(data["categories"]))
    cells, at = data["categories"][column]["cells"], ["categories", column, "cells"]
    cell = [*at, chance.randrange(len(cells) or 1)]
    fresh = f"{chance.choice(TEXTS)} {chance.random()}"
    changes = [
        {"type": "insert", "path": cell, "value": {"clue": fresh, "answer": ""}},
        {"type": "insert", "path": ["categories", column], "value": {"id": fresh, "cells": []}},
        {"type": "set", "path": [*cell, chance.choice(["clue", "note"])], "value": fresh},
        {"type": "set", "path": [*cell, "accept"], "value": [fresh, chance.choice(TEXTS)]},
        {"type": "move", "path": cell, "to": ["categories", 0, "cells", 0]},
        {"type": "remove", "path": cell},
    ]
    return chance.choice(changes if cells else changes[:2])


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("form", ["comments", "anchors", "windows", "json"])
async def test_as_many_undos_give_the_bytes_back(tab, form, seed):
    name = "other.json" if form == "json" else "other.yaml"
    original = {
        "comments": COMMENTED,
        "anchors": ANCHORED,
        "windows": "\ufeff" + COMMENTED.replace("\n", "\r\n"),
        "json": json_text(data_in(PACK)),
    }[form].encode()
    Path(name).write_bytes(original)
    chance, data = random.Random(seed), (await tab.ask("open", pack=name))["data"]
    history = []
    for _ in range(15):
        history.append(Path(name).read_bytes())
        await tab.ask("save", pack=name, version=tab.version, changes=[any_change(chance, data)])
        data = (await tab.ask("open", pack=name))["data"]
        assert data_in(name) == data
    last = Path(name).read_bytes()
    for before in reversed(history):
        await tab.ask("undo", pack=name, version=tab.version, backwards=True)
        assert Path(name).read_bytes() == before
    assert Path(name).read_bytes() == original
    for _ in history:
        await tab.ask("undo", pack=name, version=tab.version, backwards=False)
    assert Path(name).read_bytes() == last


async def test_an_edit_or_an_undo_is_never_written_over_a_newer_file(tab):
    await tab.ask("save", **tab.typing("Mine"))
    PACK.write_text(newer := COMMENTED.replace("Vienna", "Linz"))
    assert (await tab.attempt("save", **tab.typing("Late")))[0] == 409
    assert not (await tab.ask("open", pack=PACK.name))["can_undo"]
    await tab.ask("undo", pack=PACK.name, version=tab.version, backwards=True)
    assert PACK.read_text() == newer


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("title: a\ncategories:\n\t- id: b\n", 3, "tab"),
        (COMMENTED.replace("title: Geography", "title: We are #1 here"), 3, "comment"),
        ("categories: [a, b]\n", 1, "set of keys"),
        ("format: 9\ncategories: []\n", 1, "newer"),
        ("name: a program\n", 1, "neither"),
        pytest.param("categories: []\n" + "#" * limits.PACK_BYTES, 1, "20 MB", id="huge"),
    ],
)
async def test_a_broken_file_shows_its_fault_and_is_not_written(tab, text, line, words):
    PACK.write_text(text)
    opened = await tab.ask("open", pack=PACK.name)
    assert (opened["state"], opened["faults"][0]["line"]) == ("broken", line)
    assert words in opened["faults"][0]["message"]
    assert (await tab.attempt("save", **tab.typing("x")))[0] == 409
    assert PACK.read_text() == text


async def test_a_broken_draft_is_not_nagged_about_its_blanks(tab):
    PACK.write_text(COMMENTED.replace("the Danube", "the: Danube").replace("Titicaca", '""'))
    [fault] = (await tab.ask("open", pack=PACK.name))["faults"]
    assert "colon" in fault["message"]


async def test_the_checker_mends_a_broken_file(tab):
    PACK.write_text(COMMENTED.replace("title: Geography", "title: Rivers: a game"))
    await tab.ask("open", pack=PACK.name)
    mended = await tab.ask("mend", pack=PACK.name, version=tab.version)
    assert (mended["state"], data_in(PACK)["title"]) == ("sound", "Rivers: a game")


async def test_a_deleted_file_is_put_back_only_when_asked(tab):
    PACK.unlink()
    assert (await tab.attempt("save", **tab.typing("x")))[0] == 409
    assert (await tab.ask("open", pack=PACK.name))["state"] == "gone"
    assert not PACK.exists()
    await tab.ask("restore", pack=PACK.name)
    assert PACK.read_text() == COMMENTED


async def test_a_full_disk_leaves_the_file_whole_and_the_save_can_be_tried_again(tab, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert "No space left" in await tab.refusal("save", **tab.typing("Kept"))
    assert (list(Path().iterdir()), PACK.read_text()) == ([PACK], COMMENTED)
    await tab.ask("save", **tab.typing("Kept"))
    assert "clue: Kept" in PACK.read_text()


async def test_a_read_only_file_is_refused_and_can_go_on_in_a_copy(tab, monkeypatch):
    # An administrator may write to any file, so its permissions would prove nothing.
    monkeypatch.setattr(os, "access", lambda path, _: Path(path).name != PACK.name)
    assert (await tab.ask("look", pack=PACK.name))["is_read_only"]
    assert "read-only" in await tab.refusal("save", **tab.typing("x"))
    mine = data_in(PACK) | {"description": "Mine"}
    copy = await tab.ask("copy", pack=PACK.name, data=mine)
    assert data_in(copy) == mine | {"title": "Geography (copy)"}
    assert "# From the exam." in Path(copy).read_text()


async def test_only_the_link_and_its_own_pages_are_answered(tab):
    hello = json.dumps({"type": "hello"})
    assert (await tab.send("ask", hello))[0] == 200
    for path in ("/", "/wrong/", "/wrong", "/%ff/", "/wrong/report/1", "/wrong/media?pack=a.yaml"):
        assert (await tab.send(path))[0] == 403
    assert (await tab.send("/wrong/ask", hello))[0] == 403
    for header in ({"Origin": "http://other.example"}, {"Host": "other.example"}):
        assert (await tab.send("ask", hello, headers=header))[0] == 403
    for body in ("{", '{"type": "open"}', '{"type": "hello", "more": 1}'):
        assert (await tab.send("ask", body))[0] == 400


async def test_the_pages_one_style_sheet_has_all_of_the_editors(tab):
    _, joined = await tab.send("/static/editor.css")
    sheets = [each.read_text("utf-8") for each in (STATIC / "editor").glob("*.css")]
    assert sheets
    assert all(each in joined.decode() for each in sheets)


async def test_nothing_outside_the_folder_is_read_or_written(tab, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (outside / "a.yaml").write_text(COMMENTED)
    (outside / "a.png").write_bytes(picture())
    try:
        Path("link.yaml").symlink_to(outside / "a.yaml")
    except OSError:
        pytest.skip("Links are not allowed here.")
    Path("media").symlink_to(outside, target_is_directory=True)
    for name in ("../outside/a.yaml", str(outside / "a.yaml"), "link.yaml", "media/a.yaml"):
        assert "outside" in await tab.refusal("open", pack=name)
        assert "outside" in await tab.refusal("create", kind="synonym", title="", pack=name)
    assert [name for name, _ in await tab.ask("files")] == [PACK.name]
    for path in ("../outside/a.png", "media/a.png", PACK.name):
        assert (await tab.send("media", params={"pack": PACK.name, "path": path}))[0] == 404
    assert (await tab.send("media", picture(), params={"pack": PACK.name}))[0] == 422
    assert (await tab.send("made/..%2Foutside%2Fa.yaml"))[0] == 404
    assert "no longer" in await tab.refusal("read", source=str(outside / "a.yaml"), told=UNTOLD)
    assert len(list(outside.iterdir())) == 2


async def test_a_picture_is_vetted_before_it_is_kept(tab, monkeypatch):
    async def add(content):
        status, body = await tab.send("media", content, params={"pack": PACK.name, "name": "a.png"})
        return status, body.decode()

    assert "`a.png` is damaged" in (await add(picture()[:-30]))[1]
    assert "SVG" in (await add(b"<svg></svg>"))[1]
    assert list(Path().iterdir()) == [PACK]
    assert Path(json.loads((await add(picture()))[1])["image"]).is_file()
    monkeypatch.setattr(limits, "MEDIA_MEGABYTES", 0)
    assert "over the limit" in (await add(picture()))[1]


async def test_new_packs_replace_nothing_and_the_list_tells_drafts_from_faults(tab):
    names = [await tab.ask("create", kind=kind, title="Rivers") for kind in Kind]
    assert names == ["rivers-2.yaml", "rivers-3.yaml"]
    assert "there already" in await tab.refusal("create", kind="synonym", title="", pack=PACK.name)
    Path("package.json").write_text('{"name": "a program"}')
    Path("bad.yaml").write_text(COMMENTED.replace("Peaks", "Rivers"))
    packs = [PACK.name, names[0], "package.json", "bad.yaml"]
    sound, draft, other, bad = summaries = await tab.ask("summarise", packs=packs)
    assert (sound["title"], sound["questions"], sound["errors"]) == ("Geography", 4, 0)
    assert (draft["questions"], draft["errors"], other, bad["errors"]) == (0, 0, None, 1)
    assert await tab.ask("summarise", packs=packs) == summaries
    assert "1 error" in await tab.refusal("prepare", pack="bad.yaml")
    assert "no question is finished" in await tab.refusal("prepare", pack=names[0])


async def test_one_part_of_a_pack_has_the_faults_that_the_whole_has_there(tab):
    changes = [{"type": "set", "path": ["categories", 1, "id"], "value": "Kilimanjaro"}]
    asked = {"pack": PACK.name, "version": tab.version, "changes": changes}
    whole, part = [(await tab.ask("check", part=at, **asked))["findings"] for at in (None, 1)]
    assert [each["rule"] for each in part] == ["answer-in-category"]
    assert [each["path"] for each in whole] == [each["path"] for each in part]
    assert PACK.read_text() == COMMENTED


@pytest.mark.parametrize("target", Target)
async def test_a_draft_is_exported_in_every_format(tab, target):
    choices = "answer: the Danube\n        choices: [the Rhine, the Danube]"
    PACK.write_text(COMMENTED.replace("answer: the Danube", choices).replace("the Nile", '""'))
    ready = await tab.ask("prepare", pack=PACK.name)
    assert ready["left_out"] == ["Rivers for 200"]
    assert target in [each["target"] for each in ready["exports"]]
    exported = await tab.ask("export", pack=PACK.name, to=target)
    assert bool(exported["losses"]) or target is not Target.KAHOOT
    status, content = await tab.send(f"made/{exported['path']}")
    if zipfile.is_zipfile(io.BytesIO(content)):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            content = b"".join(map(archive.read, archive.namelist()))
    assert (status, b"Alexandria" in content) == (200, False)
    # A page that plays has its questions encoded, so that its source gives nothing away.
    assert (b"Geography" if target is Target.SITE else b"Vienna") in content


async def test_an_import_writes_nothing_until_it_is_agreed_and_then_replaces_nothing(tab):
    rows = "".join(f"Which river is number {n} on the map?,River {n},x{n}\n" for n in range(5))
    sheet = f"Question,Answer,Code\n{rows}"
    source = json.loads((await tab.send("source", sheet, params={"name": "../rivers.csv"}))[1])
    guess = (await tab.ask("read", source=source, told=UNTOLD))["table"]
    assert (guess["picks"], guess["has_header"]) == ({"clue": [0], "answer": [1]}, True)
    told = UNTOLD | {"picks": {"clue": [0], "answer": [2]}, "has_header": True}
    shown = (await tab.ask("read", source=source, told=told))["result"]["data"]
    assert list(Path().iterdir()) == [PACK]
    names = [(await tab.ask("import", source=source, told=told))[0] for _ in range(2)]
    assert len({PACK.name, *names}) == 3
    assert data_in(names[0])["categories"] == shown["categories"]
    assert shown["categories"][0]["cells"][0]["answer"] == "x0"


async def test_columns_that_are_picked_overrule_a_doubt_that_they_do_not_settle(tab):
    sheet = "Question,Answer\nSun's vitamin?,D\nLemon's vitamin?,C\nCarrot's vitamin?,A\n"
    source = json.loads((await tab.send("source", sheet, params={"name": "food.csv"}))[1])
    told = UNTOLD | {"picks": {"clue": [0], "answer": [1]}, "has_header": True}
    assert "point to choices" in (await tab.ask("read", source=source, told=told))["trouble"]
    [name] = await tab.ask("import", source=source, told=told)
    assert [cell["answer"] for cell in data_in(name)["categories"][0]["cells"]] == [*"DCA"]


async def test_picked_columns_are_kept_while_the_first_choice_is_chosen(tab):
    sheet = "Kysy,X,Y,Z,Oikea\nWhich metal is liquid?,Iron,Tin,Mercury,2\nWho?,Eliot,Austen,Poe,1\n"
    source = json.loads((await tab.send("source", sheet, params={"name": "quiz.csv"}))[1])
    picks = {"clue": [0], "choices": [1, 2, 3], "answer": [4]}
    told = UNTOLD | {"picks": picks, "has_header": True}
    preview = await tab.ask("read", source=source, told=told)
    assert (len(preview["offers"]), preview["offers_keep_picks"]) == (2, True)
    [name] = await tab.ask("import", source=source, told=told | {"offer": 1})
    cells = data_in(name)["categories"][0]["cells"]
    assert [cell["answer"] for cell in cells] == ["Mercury", "Austen"]


async def test_a_pack_that_is_dropped_is_copied_as_it_is(tab):
    source = json.loads((await tab.send("source", ANCHORED, params={"name": PACK.name}))[1])
    shown = (await tab.ask("read", source=source, told=UNTOLD))["result"]["data"]
    [name] = await tab.ask("import", source=source, told=UNTOLD)
    assert (name, Path(name).read_text(), data_in(name)) == ("rivers-2.yaml", ANCHORED, shown)


async def test_a_version_names_the_save_that_made_it_until_something_else_changes_it(tab):
    await tab.ask("save", step="first", **tab.typing("Mine"))
    assert (await tab.ask("open", pack=PACK.name))["last_step"] == "first"
    PACK.write_text(COMMENTED)
    assert (await tab.ask("open", pack=PACK.name))["last_step"] == ""


async def test_a_file_that_cannot_be_imported_is_named_as_the_author_knows_it(tab):
    source = json.loads((await tab.send("source", picture(), params={"name": "map.png"}))[1])
    assert (await tab.refusal("read", source=source, told=UNTOLD)).startswith("map.png holds")


async def test_a_room_takes_only_the_settings_of_serve_and_names_them_as_the_form_does(tab):
    async def refusal(*settings):
        return await tab.refusal("serve", pack=PACK.name, settings=settings)

    assert "no setting" in await refusal(["--record", "x"])
    words = await refusal(["--bind", "127.0.0.1"], ["--host", "on"], ["--bot", "easy"])
    assert words.endswith("Leave out “Computer players” or “Host”.")
    assert await tab.ask("rooms") == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "start"),
    [
        ("rivers", ["pack", "rivers.yaml"]),
        ("new/lakes", ["new", "lakes.yaml"]),
        ("sheet.csv", ["import", "sheet.csv"]),
    ],
)
def test_the_command_starts_on_what_its_path_stands_for(path, start):
    PACK.write_text("title: A draft\n\ncategories: []\n")
    Path("sheet.csv").write_text("clue,answer\na,b\n")
    editor = EditorProcess(path)
    try:
        assert editor.url.startswith("http://127.0.0.1:")
        assert list(editor.ask("hello")["start"].values()) == start
    finally:
        editor.stop()
    assert len(list(Path().iterdir())) == 2


@pytest.mark.parametrize(("name", "words"), [("a.wgb", "is a bundle"), ("gone.csv", "no file")])
def test_a_path_that_cannot_be_edited_is_refused(wordgames, name, words):
    Path("a.wgb").touch()
    result = wordgames("edit", name)
    assert (result.code, words in result.err) == (2, True)


@pytest.mark.parametrize("path", [["categories"], ["categories", 0], CLUE[:4], ["final"]])
async def test_a_change_that_leaves_no_outline_is_refused(tab, path):
    change = {"changes": [{"type": "set", "path": path, "value": "text"}]}
    for kind in ("check", "save"):
        assert "does not fit" in await tab.refusal(kind, **tab.typing("") | change)
    assert PACK.read_text(encoding="utf-8") == COMMENTED


@pytest.mark.parametrize("focus", [["categories", "x"], [*CLUE[:3], "x"], ["title", 0], [0]])
async def test_a_focus_on_no_question_recalls_nothing(tab, focus):
    assert await tab.ask("recall", pack=PACK.name, version=tab.version, focus=focus) == []
