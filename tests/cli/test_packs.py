import fcntl
import os
import random
import resource
import shutil
import signal
import subprocess
import time
from pathlib import Path

from support import SPEC, TOOL, ToolTest, needs_unix, pile


def small_disk(size):
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


class Packs(ToolTest):
    def test_levels_depend_on_neither_jobs_nor_count(self):
        self.generate(SPEC, "one", "--jobs", 1)
        self.generate(SPEC, "eight", "--jobs", 8)
        self.generate(SPEC, "few", "--count", 2)
        self.generate(SPEC, "other", "--seed", 2)
        self.assertEqual(self.files("one"), self.files("eight"))
        self.assertEqual(self.levels("one")[:2], self.levels("few"))
        self.assertFalse(set(self.levels("one")) & set(self.levels("other")))
        self.assertEqual(len(self.verify("one")), 6)

    def test_a_folder_that_holds_anything_else_is_refused_and_left_alone(self):
        self.generate(SPEC, "own")
        self.generate(SPEC | {"name": "q"}, "another")
        self.write("own/levels/mine.json", "{}")
        for name in ("a/notes.txt", "b/manifest.json", "c/report.html", "d/levels/p-0001.json"):
            self.write(name, "{}")
        for folder in ("a", "b", "c", "d", "own", "another"):
            before = self.files(folder)
            self.assertIn("will not write", self.generate(SPEC, folder, code=2).stderr)
            self.assertEqual(self.files(folder), before)

    def test_a_changed_spec_replaces_the_pack_whole_and_spares_bystanders(self):
        self.generate(SPEC, "pack")
        spared = [self.write("pack/" + name, "x") for name in (".gitkeep", "levels.meta", "levels/p-0006.json.meta")]
        self.assertIn("being replaced", self.generate(SPEC | {"seed": 2, "count": 3}, "pack").stderr)
        self.generate(SPEC | {"seed": 2, "count": 3}, "fresh")
        self.assertEqual(self.levels("pack"), self.levels("fresh"))
        self.assertTrue(all((self.dir / name).exists() for name in spared))

    def test_edits_are_noticed_and_never_overwritten(self):
        self.generate(SPEC, "pack")
        first, second = self.levels("pack")[:2]
        self.write("pack/levels/p-0001.json", first.replace(b"\n", b"\r\n"))
        self.verify("pack")
        self.write("pack/levels/p-0002.json", second.replace(b'"p-0002"', b'"boss"'))
        self.assertIn("checksum", self.verify("pack", code=2)[1]["reason"])
        self.assertIn("edited", self.generate(SPEC, "pack", code=2).stderr)
        self.generate(SPEC, "pack", "--keep", "pack")
        self.assertEqual(self.verify("pack")[1]["name"], "boss")
        self.assertIn("edited", self.generate(SPEC, "pack", "--seed", 5, code=2).stderr)

    def test_a_reroll_a_shard_or_a_merge_never_costs_the_rest_of_a_pack(self):
        self.generate(SPEC, "pack", "--count", 7)
        self.generate(SPEC, "shard", "--shard", "1/1")
        before = self.files("pack")
        for flags in (["--reroll", 2], ["--reroll", 2, "--count", 7, "--seed", 3], ["--shard", "1/2", "--count", 7]):
            self.generate(SPEC, "pack", *flags, code=2)
        self.run_tool("merge", "shard", "--out", "pack", code=2)
        self.assertEqual(self.files("pack"), before)
        self.assertIn("being cut to 6", self.generate(SPEC, "pack").stderr)

    def test_the_life_of_a_pack(self):
        self.write("map.json", pile("AAABBBCCCDDD"))
        self.generate(SPEC | {"deck": 4, "layout": {"file": "map.json"}}, "shipped")
        shipped = self.levels("shipped")
        (self.dir / "map.json").unlink()

        later = SPEC | {"count": 9}
        self.generate(later, "pack", "--keep", "shipped")
        versions = [self.levels("pack")]
        self.assertEqual((versions[0][:6], len(versions[0])), (shipped, 9))
        for flags in (["--keep", "pack"], []):
            self.generate(later, "pack", "--reroll", "2,8", *flags)
            versions.append(self.levels("pack"))
        self.assertEqual([len(set(level)) for level in zip(*versions)], [1, 3, 1, 1, 1, 1, 1, 3, 1])
        self.assertEqual(
            [level["rerolls"] for level in self.read("pack/manifest.json")["levels"]], [0, 2, 0, 0, 0, 0, 0, 2, 0]
        )

        shutil.rmtree(self.dir / "shipped")
        shutil.copy(self.dir / "pack/manifest.json", self.dir)
        self.run_tool("generate", "manifest.json", "--out", "again")
        self.assertEqual(self.files("again"), self.files("pack"))
        self.assertIn("count of 9", self.generate(SPEC, "less", "--keep", "pack", code=2).stderr)

    def test_pinned_levels_are_proved_and_held_against_the_target(self):
        pins = [
            {"level": 1, "file": self.write("easy.json", pile("AAABBB"))},
            {"level": 2, "file": self.write("dead.json", pile("ABCDABCDABCD"))},
        ]
        done = self.generate(SPEC | {"count": 2, "pinned": pins, "difficulty": {"win_rate": [0.9, 1]}}, "a", code=1)
        self.assertIn("a/rejected/p-0002.json: the pinned level falls short: the tray of 7 fills up", done.stdout)
        self.assertEqual([r["name"] for r in self.verify("a")], ["p-0001"])
        done = self.generate(SPEC | {"count": 1, "pinned": pins, "difficulty": {"win_rate": [0.1, 0.2]}}, "b", code=1)
        self.assertIn("100.0%, where 10% to 20% is asked for", done.stdout)

    def test_a_spec_with_too_few_levels_says_so(self):
        tiny = {"game": "link", "name": "p", "count": 8, "plays": 1, "deck": 2, "layout": {"width": 2, "height": 2}}
        self.assertIn("equals another level", self.generate(tiny, "pack", code=1).stdout)
        self.assertEqual(len({r["digest"] for r in self.verify("pack")}), 4)
        self.assertEqual(len(self.levels("pack")), 4)
        self.assertIn("4 of the 8 levels asked for; the rest were rejected", self.run_tool("verify", "pack").stderr)

    @needs_unix("locks")
    def test_a_second_run_into_one_folder_is_refused(self):
        (self.dir / "pack").mkdir()
        lock = os.open(self.dir / "pack", os.O_RDONLY)
        self.addCleanup(os.close, lock)
        fcntl.flock(lock, fcntl.LOCK_EX)
        self.assertIn("another run", self.generate(SPEC, "pack", code=2).stderr)

    def test_a_killed_run_is_finished_to_the_same_bytes(self):
        spec, dice = SPEC | {"count": 60, "plays": 200}, random.Random(1)
        self.generate(spec, "whole")
        for kill in (signal.SIGKILL, signal.SIGTERM, signal.SIGINT):
            made = len(self.levels("pack"))
            with subprocess.Popen(
                [TOOL, "generate", "spec.yaml", "--out", "pack", "--jobs", "2"],
                cwd=self.dir,
                stdout=subprocess.DEVNULL,
                preexec_fn=lambda: signal.signal(2, signal.SIG_DFL),
            ) as run:
                while len(self.levels("pack")) < made + 2 and run.poll() is None:
                    time.sleep(dice.random() / 500)
                run.send_signal(kill)
            if run.returncode != 0 and not (self.dir / "pack/manifest.json").exists():
                self.assertIn("unfinished", self.verify("pack", code=2)[0]["reason"])
        stamps = {path: path.stat().st_ino for path in (self.dir / "pack/levels").glob("*.json")}
        self.generate(spec, "pack")
        self.assertEqual(self.files("pack"), self.files("whole"))
        self.assertEqual({path: path.stat().st_ino for path in stamps}, stamps)

    @needs_unix("namespaces")
    def test_the_first_process_of_a_container_stops_on_sigterm(self):
        container = ["unshare", "--map-root-user", "--pid", "--kill-child"]
        if subprocess.run([*container, "true"], capture_output=True).returncode != 0:
            self.skipTest("this user cannot make namespaces")
        spec = self.write("spec.yaml", SPEC | {"count": 100_000})
        with subprocess.Popen([*container, TOOL, "generate", spec, "--out", "pack", "--jobs=1"], cwd=self.dir) as run:
            try:
                while not self.levels("pack") and run.poll() is None:
                    time.sleep(0.01)
                os.kill(int(Path(f"/proc/{run.pid}/task/{run.pid}/children").read_text()), signal.SIGTERM)
                self.assertEqual(run.wait(timeout=10), 128 + signal.SIGTERM)
            finally:
                run.kill()

    def test_an_unfinished_run_is_neither_verified_nor_mixed_with_another_spec(self):
        self.write("spec.yaml", SPEC)
        self.run_tool("generate", "spec.yaml", "--out", "pack", code=2, preexec_fn=lambda: small_disk(20000))
        self.assertTrue(self.levels("pack"))
        self.assertIn("unfinished", self.verify("pack/levels", code=2)[0]["reason"])
        self.assertIn("had another spec", self.generate(SPEC | {"seed": 2}, "pack").stderr)
        self.generate(SPEC | {"seed": 2}, "fresh")
        self.assertEqual(self.files("pack"), self.files("fresh"))

    def test_an_edit_is_not_lost_while_the_pack_is_unfinished(self):
        self.generate(SPEC, "pack")
        more = ["generate", "spec.yaml", "--out", "pack", "--count", 9]
        self.run_tool(*more, code=2, preexec_fn=lambda: small_disk(20000))
        self.write("pack/levels/p-0001.json", self.read("pack/levels/p-0001.json") | {"meta": "mine"})
        self.assertIn("was edited", self.run_tool(*more, code=2).stderr)
        self.assertEqual(self.read("pack/levels/p-0001.json")["meta"], "mine")

    def test_a_run_that_could_not_write_is_finished_to_the_same_bytes(self):
        self.generate(SPEC, "whole")
        for size in (10, 100, 1000, 20000):
            done = self.run_tool("generate", "spec.yaml", "--out", "pack", code=2, preexec_fn=lambda: small_disk(size))
            self.assertIn("cannot write", done.stderr)
            self.verify("pack", code=2)
        self.generate(SPEC, "pack")
        self.assertEqual(self.files("pack"), self.files("whole"))

    def test_a_merge_that_was_cut_short_does_not_copy_levels_again(self):
        for index in (1, 2):
            self.generate(SPEC, f"s{index}", "--shard", f"{index}/2")
        merge = ["merge", "s1", "s2", "--out", "pack"]
        self.run_tool(*merge, code=2, preexec_fn=lambda: small_disk(20000))
        stamps = {path: path.stat().st_mtime_ns for path in (self.dir / "pack/levels").glob("*.json")}
        self.assertTrue(stamps)
        self.run_tool(*merge)
        self.assertEqual({path: path.stat().st_mtime_ns for path in stamps}, stamps)
        self.assertEqual(len(self.verify("pack")), 6)

    def test_verify_says_when_a_pack_is_not_the_whole_of_its_spec(self):
        self.generate(SPEC, "shard", "--shard", "2/3")
        self.assertIn("2 of the 6 levels asked for; it is shard 2/3", self.run_tool("verify", "shard").stderr)
        self.generate(SPEC, "pack")
        self.assertNotIn("warning", self.run_tool("verify", "pack").stderr)
        manifest = self.read("pack/manifest.json")
        (self.dir / "pack" / manifest["levels"].pop()["file"]).unlink()
        self.write("pack/manifest.json", manifest)
        self.assertRegex(self.run_tool("verify", "pack", "--format", "github").stdout, "^::warning .*manifest lacks")

    def test_merged_shards_are_the_pack_of_one_run_repeats_included(self):
        tiny = {"game": "link", "name": "p", "count": 30, "plays": 1, "deck": 3, "layout": {"width": 6, "height": 1}}
        self.generate(tiny, "whole")
        self.assertTrue(any("repeats" in level for level in self.read("whole/manifest.json")["levels"]))
        for index in (1, 2, 3):
            self.generate(tiny, f"s{index}", "--shard", f"{index}/3")
        self.run_tool("merge", "s3", "s1", "s2", "--out", "pack")
        self.assertEqual(self.files("pack"), self.files("whole"))

        self.generate(tiny, "other", "--shard", "3/3", "--seed", 5)
        for shards, cause in (
            (["s1", "s3"], "missing: 2/3"),
            (["s1", "s2", "s3", "s2"], "2/3 is repeated"),
            (["s1", "s2", "other"], "other: this shard was made from another spec"),
        ):
            self.assertIn(cause, self.run_tool("merge", *shards, "--out", "bad", code=2).stderr)
