"""The REPL, through a pipe and on a terminal."""

from support import CommandTest
from terminal import Terminal


class ReplTest(CommandTest):
    def answers(self, *lines: str) -> list[str]:
        result = self.rondo("-i", stdin="\n".join(lines) + "\n")
        self.assertEqual(result.returncode, 0, result.stderr)
        return [answer.replace("... ", "").strip() for answer in result.stdout.split("> ")[1:-1]]

    def test_declarations_last_and_errors_do_not_end_the_session(self) -> None:
        self.assertEqual(
            self.answers("const a = 2", "class B {}", "a = 3", "nope", "1 +* 2", "[a, new B]",
                         "_[0]"),
            ["undefined", "undefined", "Uncaught TypeError: Assignment to constant variable.",
             "Uncaught ReferenceError: nope is not defined",
             "Uncaught SyntaxError: Unexpected token '*'", "[ 2, B {} ]", "2"])

    def test_unfinished_input_goes_on(self) -> None:
        self.assertEqual(
            self.answers("Math.max(1,", "2", ")", "{ a: 1,", "b: `x", "` }", "/*", "*/ 3", "[",
                         ".break", "4"),
            ["2", "{ a: 1, b: 'x\\n' }", "3", "", "4"])

    def test_a_string_cannot_go_on(self) -> None:
        self.assertEqual(self.answers("'a", "1"),
                         ["Uncaught SyntaxError: Invalid or unexpected token", "1"])

    def test_a_second_declaration_is_an_error_and_not_unfinished(self) -> None:
        refusal = "Uncaught SyntaxError: Identifier 'a' has already been declared"
        self.assertEqual(self.answers("{ let a; let a }", "let a", "let a", "let a = await 1"),
                         [refusal, "undefined", refusal, refusal])

    def test_await_keeps_its_declarations(self) -> None:
        self.assertEqual(
            self.answers("const { a, b: [c] } = await { a: 1, b: [2] }; class D {} function e() {}",
                         "[a, c, D, e]", "await new Promise((r) => setTimeout(r, 1, 5)); // five",
                         "await Promise.reject(6)", "await Promise.all([", "7])", "await (8)"),
            ["undefined", "[ 1, 2, [class D], [Function: e] ]", "5", "Uncaught 6", "[ 7 ]", "8"])

    def test_load_runs_a_file(self) -> None:
        self.write("文.js", "\ufefflet a = [1]\r\n  .length;\r\n")
        self.assertEqual(self.answers(".load 文.js", "a"), ["undefined", "1"])

    def start(self) -> Terminal:
        terminal = Terminal(self)
        terminal.expect("> ")
        return terminal

    def test_loop_runs_between_lines(self) -> None:
        terminal = self.start()
        terminal.press("void setTimeout(() => { throw 6 * 7; }, 1)\r", "Uncaught 42", "> ")
        terminal.press("\x04")
        terminal.expect_end(0)

    def test_ctrl_c_gives_up_input_and_then_leaves(self) -> None:
        terminal = self.start()
        terminal.press("[\r", "... ")
        terminal.press("\x03", "> ")
        terminal.press("\x03", "To exit", "> ")
        terminal.press("\x03")
        terminal.expect_end(0)

    def test_ctrl_c_ends_endless_input_and_the_session_goes_on(self) -> None:
        terminal = self.start()
        terminal.press("let done = false, f = (n) => n && f(n - 1) + f(n - 1)\r", "undefined", "> ")
        for endless in ("while (!done);", "for (;;) try { for (;;); } catch {}", "f(99)"):
            terminal.press(f"console.log(6 * 7); {endless}\r", "42")
            terminal.press("\x03", "Script execution was interrupted", "> ")
        terminal.press("[done, f(3) + 56]\r", "56", "> ")

    def test_ctrl_c_leaves_no_stream_in_the_middle_of_a_write(self) -> None:
        terminal = self.start()
        for count in range(1000, 1020):
            terminal.press(f"for (;;) console.log({count - 1} + 1)\r", str(count))
            terminal.press("\x03", "Script execution was interrupted", "> ")

    def test_ctrl_c_ends_an_endless_loop_in_one_of_our_modules(self) -> None:
        terminal = self.start()
        terminal.press("const query = new URLSearchParams('a')\r", "undefined", "> ")
        terminal.press("console.log(6 * 7); query.forEach(query.append, query)\r", "42")
        terminal.press("\x03", "Script execution was interrupted", "> ")

    def test_completion_and_history(self) -> None:
        terminal = self.start()
        terminal.press("let vegetable = { carrot: 6 * 7 }\r", "undefined", "> ")
        for typed, completion in (("veg", "etable"), (".car", "rot")):
            terminal.press(typed, typed)  # a Tab that comes with other keys was pasted
            terminal.press("\t", completion)
        terminal.press("\r", "42", "> ")
        terminal.press("7 * 8\r", "56", "> ")
        terminal.press("\x04")
        terminal.expect_end(0)
        self.start().press("\x1b[A\r", "56")
