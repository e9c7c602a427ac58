"""Memory stays within its budget. The sanitizers would swamp these figures."""
import os
import random
import subprocess

from support import DEAD, TOOL, ToolTest, needs_unix, pile
from workbooks import shared, sheet, workbook


class Limits(ToolTest):
    def peak_mib(self, *arguments, code):
        with subprocess.Popen([TOOL, *map(str, arguments)], cwd=self.dir, stdout=subprocess.DEVNULL) as run:
            _, status, usage = os.wait4(run.pid, 0)
        self.assertEqual(os.waitstatus_to_exitcode(status), code)
        return usage.ru_maxrss / 1024

    def test_a_search_keeps_to_its_memory(self):
        # Loose tiles beside a dead pile: the plain search can never get through them all.
        kinds = [str(i // 3 % 14) for i in range(300)]
        random.Random(1).shuffle(kinds)
        tiles = [{"x": i % 40, "y": 0, "layer": i // 40, "kind": kind} for i, kind in enumerate(kinds)]
        tiles += [{"x": 50, "y": 0, "layer": i, "kind": "ABCD"[i % 4]} for i in range(12)]
        level = self.write("a.json", {"game": "stack", "tiles": tiles})
        self.assertLess(
            self.peak_mib("verify", level, "--engine", "plain", "--nodes", 4000000, "--memory", 16, code=3), 50
        )

    def test_a_tower_is_repaired_in_little_memory(self):
        level = self.write("a.json", pile("AAA" * 1361 + "ABCDABCDABCD"))
        peak = self.peak_mib("repair", level, "--out", "b.json", "--memory", 64, "--nodes", 20000, code=0)
        self.assertLess(peak, 130)

    def test_an_oversized_proof_is_refused_unread(self):
        os.truncate(self.dir / self.write("a.proof", ""), 2 << 30)
        self.assertLess(self.peak_mib("check", self.write("a.json", DEAD), "--proof", "a.proof", code=2), 200)

    @needs_unix("count of memory")
    def test_a_file_past_a_limit_is_refused_in_little_memory(self):
        for name, piece, size in (("a.yaml", "[", 768 << 10), ("b.yaml", "[", 2 << 20), ("a.csv", "A,", 4 << 20)):
            self.assertLess(self.peak_mib("verify", self.write(name, piece * size), "--game", "link", code=2), 200)

    def test_a_workbook_that_expands_is_refused_in_little_memory(self):
        far_cells = "".join(f'<row><c r="XFD{row}"><v>1</v></c></row>' for row in range(1, 2000))
        books = {
            "bytes": workbook(" " * (20 << 20)),
            "tags": workbook("<a/>x" * 600_000),
            "shared": workbook(sheet([[shared(0)] * 20] * 500), ["<t>" + "x" * 30_000 + "</t>"]),
            "far": workbook(f"<sheetData>{far_cells}</sheetData>"),
        }
        for name, content in books.items():
            arguments = "verify", self.write(f"{name}.xlsx", content), "--game", "link"
            self.assertIn("past the limit", self.run_tool(*arguments, code=2).stdout)
            self.assertLess(self.peak_mib(*arguments, code=2), 200)
