"""The studio serves its own page and its own folder, and nothing else."""
import gzip
import json
import os
import socket
import struct
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from studio_server import StudioTest
from support import UNDER_WINE, WON, needs_unix

LIMIT = 16 << 20
SECRET = {"game": "link", "grid": ["secret secret"]}
# No search finds its goal or rules it out within minutes.
ENDLESS = {
    "game": "match3",
    "grid": [" ".join("abcde"[(x // 2 + 2 * y + x * y) % 5] for x in range(10)) for y in range(9)],
    "drops": ["a b c d e c a", "b d a e c", "e c a d b b", "c e b a d", "d a c b e e a"] * 2,
    "rules": {"moves": 40},
    "goal": {"score": 20000},
}


class Closed(StudioTest):
    def setUp(self):
        super().setUp()
        self.write("levels/won.json", WON)
        self.write("secret.json", SECRET)
        self.start("levels")

    def test_it_listens_on_loopback_alone(self):
        listening = "0A"
        rows = [row.split() for name in ("tcp", "tcp6") if (table := Path("/proc/net", name)).exists()
                for row in table.read_text().splitlines()[1:]]
        ours = [row[1] for row in rows if row[1].endswith(f":{self.address.port:04X}") and row[3] == listening]
        loopback = struct.unpack("=I", socket.inet_aton("127.0.0.1"))[0]
        self.assertEqual(ours, [f"{loopback:08X}:{self.address.port:04X}"])
        taken = self.run_tool("studio", "--no-open", "--port", self.address.port, code=2)
        self.assertIn("choose another --port", taken.stderr)

    def test_nothing_is_served_without_the_token_which_is_new_at_each_start(self):
        home = self.address.path
        status, page, headers = self.request("GET", home)
        self.assertEqual(status, 200)
        self.assertNotIn(home.strip("/"), page)
        self.assertIn("default-src 'none'", headers["Content-Security-Policy"])
        self.assertIn("frame-ancestors 'none'", headers["Content-Security-Policy"])
        for path in ("/", home[:-2] + "/", "/" + "0" * 32 + "/", "/x" + home):
            self.assertEqual(self.request("GET", path)[0], 403, path)
            self.assertEqual(self.request("POST", path + "calls/list", "{}")[0], 403, path)
        self.assertEqual(self.request("GET", home + "won.json")[0], 404)
        self.assertEqual(self.request("GET", home + "calls/list")[0], 405)
        self.start("levels")
        self.assertEqual(self.request("GET", home)[0], 403)

    def test_another_host_or_origin_is_refused(self):
        port = self.address.port

        def status(**headers):
            return self.request("POST", self.address.path + "calls/list", "{}", **headers)[0]

        self.assertEqual(status(Origin=f"http://127.0.0.1:{port}"), 200)
        self.assertEqual(status(Host=f"localhost:{port}", Origin=f"http://localhost:{port}"), 200)
        for host in (f"other.example:{port}", f"127.0.0.1.other.example:{port}", "127.0.0.1", ""):
            self.assertEqual(status(Host=host), 403, host)
        for origin in ("http://other.example", f"http://127.0.0.1:{port + 1}", f"https://127.0.0.1:{port}", "null"):
            self.assertEqual(status(Origin=origin), 403, origin)

    def test_no_path_leads_out_of_the_folder(self):
        levels = self.dir / "levels"
        self.write("secret.png", "secret")
        (levels / "link.json").symlink_to("../secret.json")
        (levels / "link.png").symlink_to("../secret.png")
        (levels / "dangling.json").symlink_to("../made.json")
        (levels / "up").symlink_to("..")
        before = self.files(".")
        names = ["../secret.json", str(self.dir / "secret.json"), "link.json", "up/secret.json", "x/../../secret.json"]
        names += ["..\\secret.json", "Z:secret.json"] if UNDER_WINE else ["dangling.json"]  # Wine hides that link
        for file in [*names, "../made.json", "up/made.json"]:
            for name in ("open", "summarise", "save", "rate"):
                answer = self.call(name, file=file, version="", level=WON)
                self.assertIn("leads out of the studio's folder", answer.get("error", ""), (name, file))
        for file in ("../secret.png", "link.png", "up/secret.png"):
            self.assertIn("leads out", self.call("picture", file=file)["error"])
        self.assertIn("hidden", self.call("save", file=".git/config.json", version="", level=WON)["error"])
        self.assertIn("not a picture", self.call("picture", file="won.json")["error"])
        listing = self.call("list")
        unseen = ["link.json", "link.png"] if UNDER_WINE else []  # it shows these as plain files
        listed = [entry["file"] for entry in listing["files"] if not entry["error"]] + listing["pictures"]
        self.assertEqual([name for name in listed if name not in unseen], ["won.json"])

        (levels / ".tileproof-drafts").symlink_to("..")
        self.assertIn("leads out", self.call("keep_draft", key="k", draft="text")["error"])
        self.assertIn("leads out", self.call("drafts")["error"])
        self.assertEqual(self.files("."), before)

    @needs_unix("links")
    def test_a_link_within_the_folder_is_followed_and_stays_a_link(self):
        (self.dir / "levels/alias.json").symlink_to("won.json")
        document = self.open("alias.json")
        document["level"]["grid"] = ["B B"]
        self.assertEqual(self.call("save", **document)["outcome"], "saved")
        self.assertTrue((self.dir / "levels/alias.json").is_symlink())
        self.assertEqual(self.read("levels/won.json")["grid"], ["B B"])

    def test_no_file_or_spec_reaches_outside_for_another(self):
        self.write("secret.tsx", '<tileset name="s" tilecount="1"><tile id="0" type="secret"/></tileset>')
        self.write("levels/map.tmx", """<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
            <properties><property name="game" value="link"/></properties><tileset firstgid="1" source="../secret.tsx"/>
            <layer name="a" width="2" height="1"><data encoding="csv">1,1</data></layer></map>""")
        self.run_tool("verify", "levels/map.tmx")
        self.assertRegex(self.call("open", file="map.tmx")["error"], "secret.tsx.*folder")
        spec = {"game": "link", "deck": {"kinds": 1}, "layout": {"file": "../secret.json"}}
        self.assertIn("cannot name a file", self.call("generate", spec=spec)["error"])

    def test_a_request_past_the_limit_is_refused_however_it_is_sent(self):
        path = self.address.path + "calls/list"
        body = b"{}" + b" " * LIMIT
        self.assertEqual(self.request("POST", path, body[:LIMIT])[0], 200)
        self.assertEqual(self.request("POST", path, body)[0], 413)
        self.assertEqual(self.request("POST", path, iter([body[:LIMIT], b"   "]))[0], 413)
        self.assertEqual(self.request("POST", path, gzip.compress(body), Content_Encoding="gzip")[0], 413)

    def test_a_bad_question_gets_an_error_and_the_studio_goes_on(self):
        for body in ("", "[", "[]", "[" * 100_000, '{"level": 3}', '{"level": {"game": "chess"}}'):
            status, text, _ = self.request("POST", self.address.path + "calls/judge", body)
            self.assertEqual(status, 200)
            self.assertNotIn("fault", json.loads(text)["error"])
        self.assertIn("there is no call", self.call("erase")["error"])
        self.assertEqual(self.call("judge", level=WON)["decision"]["verdict"], "solvable")

    def test_four_searches_run_at_once_and_a_later_turn_cancels_its_lane(self):
        with ThreadPoolExecutor(5) as pool:
            searches = {pool.submit(self.call, "judge", level=ENDLESS, lane=f"{i}", turn=1): f"{i}" for i in range(5)}
            refused = next(as_completed(searches))
            self.assertIn("busy with 4 other searches", refused.result()["error"])
            del searches[refused]
            self.assertEqual(self.call("look", level=WON)["count"]["tiles"], 2)
            for search, lane in searches.items():
                self.assertFalse(search.done())
                self.assertEqual(self.call("judge", level=WON, lane=lane, turn=2)["decision"]["verdict"], "solvable")
                self.assertEqual(search.result(), {"cancelled": True})

    def test_the_browser_is_given_the_address(self):
        opener = self.dir / self.write("bin/xdg-open", '#!/bin/sh\necho "$@" >opening && /bin/mv opening opened\n')
        opener.chmod(0o755)
        self.start("levels", env={**os.environ, "PATH": str(opener.parent)})
        for _ in range(600):
            if not (self.dir / "opened").exists():
                time.sleep(0.05)
        self.assertEqual((self.dir / "opened").read_text().strip(), self.address.geturl())
