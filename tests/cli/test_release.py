"""What version 0.1.0 promised. It made the samples, and its answers are on record among them."""
import json

from release import SAMPLES, copy_samples, describe, flags_of
from support import ToolTest

RECORD = json.loads((SAMPLES / "interface.json").read_text())


class Interface(ToolTest):
    def test_every_flag_is_still_there(self):
        for command, flags in RECORD["flags"].items():
            with self.subTest(command):
                self.assertEqual(set(flags) - set(flags_of(*command.split())), set())

    def test_each_call_exits_as_it_did_and_gives_all_its_fields(self):
        self.assertEqual({then["code"] for then in RECORD["calls"].values()}, {0, 1, 2, 3})
        for call, then in RECORD["calls"].items():
            with self.subTest(call):
                now = describe(call)
                self.assertEqual(now["code"], then["code"])
                self.assertEqual(now["values"], then.get("values", []))
                self.assertEqual(set(then.get("fields", "").split()) - set(now["fields"].split()), set())
                columns = then.get("columns", "").split()
                self.assertEqual(now["columns"].split()[: len(columns)], columns)


class StoredPacks(ToolTest):
    def setUp(self):
        super().setUp()
        self.dir = copy_samples(self.dir)

    def digests(self, pack):
        return [row["digest"] for row in self.verify(pack)]

    def test_there_is_a_proof_of_every_method(self):
        methods = {json.loads(path.read_bytes().split(b"\n")[0])["method"] for path in self.dir.glob("*.proof")}
        self.assertEqual(methods, {"counts", "forward-states", "backward-states", "pairings", "reachable"})

    def test_a_manifest_in_its_pack_gives_the_same_levels(self):
        for name in ("stack", "link", "match3", "edge", "kept", "shard-2"):
            with self.subTest(name):
                self.run_tool("generate", f"packs/{name}/manifest.json", "--out", name)
                self.assertEqual(self.levels(name), self.levels(f"packs/{name}"))

    def test_a_manifest_alone_makes_its_boards_or_names_those_that_differ(self):
        for name, differing in (("stack", [1, 2, 3]), ("link", [2, 3]), ("match3", []), ("edge", [])):
            with self.subTest(name):
                alone = self.write(f"{name}-alone/manifest.json", self.read(f"packs/{name}/manifest.json"))
                done = self.run_tool("generate", alone, "--out", name)
                pairs = enumerate(zip(self.digests(name), self.digests(f"packs/{name}"), strict=True), 1)
                self.assertEqual([number for number, (new, old) in pairs if new != old], differing)
                for number in differing:
                    self.assertIn(f"{name}-{number:04}.json", done.stderr)

    def test_a_pack_is_kept_byte_for_byte_and_extended(self):
        for game in ("stack", "link", "match3", "edge"):
            with self.subTest(game):
                pack = f"packs/{game}"
                shipped = self.levels(pack)
                self.run_tool("generate", f"specs/{game}.yaml", "--keep", pack, "--out", pack, "--count", 6)
                self.assertEqual(self.levels(pack)[: len(shipped)], shipped)
                self.assertEqual(len(self.verify(pack)), 6)

    def test_a_pack_made_from_its_own_manifest_stays_as_it_is(self):
        shipped = self.levels("packs/kept")
        done = self.run_tool("generate", "packs/kept/manifest.json", "--out", "packs/kept")
        self.assertEqual((self.levels("packs/kept"), done.stderr), (shipped, ""))

    def test_a_reroll_changes_only_the_level_named(self):
        for source, pack, changes in (
            ("packs/kept/manifest.json", "packs/kept", [False, True, False]),
            ("specs/link.yaml", "packs/link", [False, True, False, False]),
        ):
            with self.subTest(source):
                shipped = self.levels(pack)
                self.run_tool("generate", source, "--out", pack, "--reroll", 2)
                self.assertEqual([old != new for old, new in zip(shipped, self.levels(pack))], changes)
                self.run_tool("generate", f"{pack}/manifest.json", "--out", f"{pack}-again")
                self.assertEqual(self.digests(f"{pack}-again"), self.digests(pack))

    def test_a_reroll_under_another_seed_is_still_refused(self):
        done = self.run_tool("generate", "specs/link.yaml", "--out", "packs/link", "--reroll", 2, "--seed", 5, code=2)
        self.assertIn("more than the rerolls would change", done.stderr)

    def test_shards_merge_with_each_other_but_not_with_those_of_another_version(self):
        self.run_tool("merge", "packs/shard-1", "packs/shard-2", "--out", "merged")
        self.assertEqual(self.levels("merged"), self.levels("pack"))
        self.run_tool("generate", "spec.yaml", "--shard", "2/2", "--out", "new")
        done = self.run_tool("merge", "packs/shard-1", "new", "--out", "mixed", code=2)
        self.assertRegex(done.stderr, r"new: this shard was made by tileproof .*, but packs/shard-1 by 0\.1\.0")
