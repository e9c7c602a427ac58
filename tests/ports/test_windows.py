"""What Windows does in its own way. scripts/test-windows runs this under Wine."""
import os
import pty
import select
import signal
import subprocess
import termios
import time

from support import DEAD, SPEC, TOOL, WON, ToolTest, pile


class Names(ToolTest):
    def test_chinese_names_spaces_and_backslashes(self):
        self.write("关卡 设计/第一 章.yaml", SPEC | {"name": "第一章", "count": 2})
        self.run_tool("generate", "关卡 设计\\第一 章.yaml", "--out", "成品 🍐\\包")
        self.assertEqual([row["name"] for row in self.verify("成品 🍐/包")], ["第一章-0001", "第一章-0002"])
        self.assertIn("第一章-0001.json", self.files("成品 🍐/包/levels"))

    def test_settings_are_found_above_a_path_with_a_drive_letter(self):
        self.write("关卡/tileproof.yaml", "game: link\nrules: {turns: 0}")
        self.write("关卡/内/a.csv", "A,.\n.,A\n")
        path = "Z:" + str(self.dir / "关卡/内/a.csv").replace("/", "\\")
        self.assertEqual(self.verify(path, code=1)[0]["verdict"], "unsolvable")

    def test_a_pattern_is_expanded_as_a_shell_would(self):
        self.write("甲.json", WON)
        self.write("乙.json", DEAD)
        self.assertEqual(sorted(row["verdict"] for row in self.verify("*.json", code=1)), ["solvable", "unsolvable"])

    def test_a_path_without_a_drive_or_on_a_missing_one_is_refused(self):
        for out, message in ((r"\\.\Z:\nowhere\a.json", "map the network folder"), (r"Q:\a\b.json", "cannot make")):
            done = self.run_tool("convert", self.write("a.json", WON), "--to", "json", "--out", out, code=2)
            self.assertIn(message, done.stderr)


class Packs(ToolTest):
    def start_long_run(self):
        command = [TOOL, "generate", self.write("long.yaml", SPEC | {"count": 100_000}), "--out", "pack", "--jobs=1"]
        run = subprocess.Popen(command, cwd=self.dir, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
        self.addCleanup(run.wait)
        self.addCleanup(run.kill)
        while not self.levels("pack") and run.poll() is None:
            time.sleep(0.01)
        return run

    def test_a_second_run_is_refused_until_the_first_is_killed(self):
        run = self.start_long_run()
        self.assertIn("another run", self.generate(SPEC, "pack", code=2).stderr)
        run.kill()
        run.wait()
        self.generate(SPEC, "pack")
        self.generate(SPEC, "fresh")
        self.assertEqual(self.files("pack"), self.files("fresh"))

    def test_a_file_is_replaced_whole(self):
        self.run_tool("report", self.write("a.json", WON), "--out", "报告.json")
        with open(self.dir / "报告.json", "rb") as reader:
            before = (self.dir / "报告.json").read_bytes()
            self.run_tool("report", self.write("a.json", DEAD), "--out", "报告.json", code=1)
            self.assertEqual(reader.read(), before)
        self.assertEqual(sorted(self.files(".")), ["a.json", "报告.json"])
        self.assertIn(b"unsolvable", self.files(".")["报告.json"])

    def test_the_zip_can_make_a_playable_report(self):
        self.run_tool("report", self.write("a.json", WON), "--out", "r.html", "--playable")
        self.assertIn(b'id="player"', self.files(".")["r.html"])


class Console(ToolTest):
    """Wine shows a console on a Unix terminal."""

    def start(self, *arguments):
        self.screen = b""
        self.pid, self.terminal = pty.fork()
        if self.pid == 0:
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            os.chdir(self.dir)
            os.execve(TOOL, [TOOL, *arguments], os.environ | {"TERM": "xterm", "NO_COLOR": ""})
        self.addCleanup(os.close, self.terminal)

    def read_until(self, text):
        while text.encode() not in self.screen:
            self.assertTrue(select.select([self.terminal], [], [], 60)[0], self.screen)
            self.screen += os.read(self.terminal, 4096)

    def test_chinese_is_shown_and_read_in_colour_and_ctrl_c_ends_the_game(self):
        self.start("play", self.write("a.json", pile("梨梨梨")))
        for text in ("梨", "48;5;", "A win is still possible."):
            self.read_until(text)
        while termios.tcgetattr(self.terminal)[3] & termios.ICANON:  # until Wine has taken the keyboard
            time.sleep(0.01)
        os.write(self.terminal, "桃\r".encode())
        self.read_until("'桃'")
        os.write(self.terminal, b"\x03")
        self.assertEqual(os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1]), 130)
