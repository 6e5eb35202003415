"""Native addons. `./dev test addons` runs this; with --record, `node` writes the .out files again.

Each addon is built against Rondo's header and against Node's, and both builds run in both.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "cli"))
from support import ENVIRONMENT, RONDO, ROOT, CommandTest  # noqa: E402

NODE = Path(shutil.which("node")).resolve()
NODE_HEADERS = NODE.parents[1] / "include/node"
OUR_HEADERS = "".join(header.read_text() for header in sorted((ROOT / "include").glob("*.h")))
FIXTURES = [HERE / f"fixtures/{name}.c" for name in ("calls", "lifetime", "objects", "threads")]
EXAMPLES = sorted(source.parent for source in (ROOT / "examples/addons").glob("*/addon.c"))
ADD = (ROOT / "examples/addons/add/addon.c").read_text()
FLAGS = ["-O0", "-Wall", "-Wextra", "-Werror", "-Wno-missing-field-initializers"]
RECORDS = "--record" in sys.argv

# A sanitizer's Rondo can see into an addon only if that is built with it too. Node cannot load one.
SANITIZER = os.environ.get("SANITIZER")
HEADERS = ["rondo"] if SANITIZER else ["rondo", "node"]
RUNTIMES = [RONDO] if SANITIZER else [NODE, RONDO]

scratch = tempfile.TemporaryDirectory()
BUILT = Path(scratch.name)


def run(*command, cwd=None, env=None):
    result = subprocess.run(command, cwd=cwd, env=ENVIRONMENT | (env or {}), encoding="utf-8",
                            capture_output=True, timeout=300)
    assert result.returncode == 0, f"{command} ended with {result.returncode}:\n{result.stderr}"
    return result.stdout


def build(header, source, output):
    output.parent.mkdir(parents=True, exist_ok=True)
    if header == "rondo":
        sanitize = [f"-fsanitize={SANITIZER}"] if SANITIZER else []
        run(RONDO, "addon", "build", source, "-o", output, *FLAGS, *sanitize)
    else:
        linking = ["-undefined", "dynamic_lookup"] if sys.platform == "darwin" else ["-pthread"]
        run("cc", "-shared", "-fPIC", *linking, *FLAGS, "-I", NODE_HEADERS, source, "-o", output)


def setUpModule():
    jobs = []
    for header in HEADERS:
        jobs += [(header, source, BUILT / header / f"{source.stem}.node") for source in FIXTURES]
        for example in EXAMPLES:
            folder = BUILT / header / example.name
            folder.mkdir(parents=True)
            shutil.copy(example / "main.js", folder)
            jobs.append((header, example / "addon.c", folder / "build/Release/addon.node"))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(lambda job: build(*job), jobs))


def tearDownModule():
    scratch.cleanup()


class AsInNode(CommandTest):
    def check(self, expected, script_for, headers=HEADERS):
        for header in headers:
            for runtime in RUNTIMES:
                with self.subTest(script=expected.stem, header=header, runtime=runtime.name):
                    output = run(runtime, "--expose-gc", script_for(header),
                                 env={"ADDONS": str(BUILT / header), "UV_THREADPOOL_SIZE": "4"})
                    if RECORDS and runtime == NODE:
                        expected.write_text(output, "utf-8")
                    self.assertEqual(output, expected.read_text("utf-8"))

    def test_every_function(self):
        for script in sorted(HERE.glob("*.js")):
            self.check(script.with_suffix(".out"), lambda header: script)

    def test_the_examples(self):
        for example in EXAMPLES:
            self.check(HERE / f"examples/{example.name}.out",
                       lambda header: BUILT / header / example.name / "main.js")

    def test_prebuilt_packages(self):
        script = HERE / "packages/prebuilt.js"
        self.check(script.with_suffix(".out"), lambda header: script, ["rondo"])


class Headers(CommandTest):
    declarations = re.findall(r"^NAPI_EXTERN [^;]*;", OUR_HEADERS, re.M)
    functions = {re.search(r"(\w+)\(", declaration)[1] for declaration in declarations}

    def test_each_function_is_used_by_a_test(self):
        sources = "".join(source.read_text() for source in [*FIXTURES, HERE / "fixtures/probe.h"])
        used = set(re.findall(r"\w+", sources))
        self.assertGreater(len(self.functions), 140)
        self.assertEqual(self.functions - used, set())

    @unittest.skipUnless(sys.platform == "linux", "reads ELF's symbols")
    def test_rondo_has_each_stable_function_of_node(self):
        def exported(program):
            return set(re.findall(r" T (napi_\w+)", run("nm", "-D", program)))
        self.assertEqual(exported(NODE) - exported(RONDO), set())

    def test_declarations_agree_with_nodes(self):
        ours = "\n".join(self.declarations).replace("NAPI_NO_RETURN", "")
        source = self.write("both.c", f"#define NAPI_VERSION 9\n#include <node_api.h>\n{ours}\n")
        run("cc", "-fsyntax-only", "-Werror", "-I", NODE_HEADERS, source)

    def test_numbers_and_layouts_agree_with_nodes(self):
        text = re.sub(r"//.*", "", OUR_HEADERS)
        lines = [f"VALUE({name});" for body in re.findall(r"enum {(.*?)}", text, re.S)
                 for name in re.findall(r"napi_\w+", body)]
        for body, name in re.findall(r"typedef struct (?:\w+ )?{(.*?)} (\w+);", text, re.S):
            lines.append(f"VALUE(sizeof({name}));")
            lines += [f"FIELD({name}, {field});" for field in re.findall(r"(\w+)(?:\[4])?;", body)]
        self.write("names.h", "\n".join(lines))
        printed = []
        for headers in ROOT / "include", NODE_HEADERS:
            run("cc", "-I", headers, "-I.", HERE / "fixtures/layout.c", "-olayout", cwd=self.folder)
            printed.append(run(self.folder / "layout"))
        self.assertGreater(printed[0].count("\n"), 90)
        self.assertEqual(*printed)


class Building(CommandTest):
    def test_a_copy_of_rondo_builds_anywhere(self):
        self.folder /= "我的 folder"
        self.write("加 法.c", b"\xef\xbb\xbf" + ADD.replace("\n", "\r\n").encode())
        copy = shutil.copy(RONDO, self.folder)
        printed = run(copy, "addon", "build", "加 法.c", cwd=self.folder)
        self.assertEqual(printed, "Built build/Release/加 法.node\n")
        self.assert_prints(self.rondo("-p", "require('./build/Release/加 法').add(3, 5)"), "8\n")

    @unittest.skipUnless(shutil.which("c++"), "needs a C++ compiler")
    def test_several_sources_in_two_languages_with_flags(self):
        self.write("part.c", "int class(void) { return FIRST + SECOND; }\n"
                             "int sum(void) { return class(); }\n")
        self.write("main.cc", """#include <node_api.h>
            extern "C" int sum();
            NAPI_MODULE_INIT() { napi_create_int32(env, sum(), &exports); return exports; }""")
        built = self.rondo("addon", "build", "main.cc", "part.c", "-D", "FIRST=1", "-o", "a/b.node",
                           env={"CXXFLAGS": "-DSECOND='2 * 3'", "CXX": "c++ -Wall"})
        self.assert_prints(built, "Built a/b.node\n")
        self.assert_prints(self.rondo("-p", "require('./a/b')"), "7\n")

    @unittest.skipUnless(shutil.which("x86_64-w64-mingw32-gcc"), "needs MinGW")
    def test_a_windows_addon_names_no_program_to_import_from(self):
        self.write("addon.c", ADD)
        built = self.rondo("addon", "build", "addon.c", env={"CC": "x86_64-w64-mingw32-gcc"})
        self.assertEqual(built.returncode, 0, built.stderr)
        tables = run("x86_64-w64-mingw32-objdump", "-p", self.folder / "build/Release/addon.node")
        self.assertIn("napi_register_module_v1", tables)
        self.assertNotRegex(tables, r"DLL Name: .*\.exe")

    def test_a_failure_names_its_cause(self):
        self.write("addon.c", ADD)
        self.write("typo.c", ADD.replace("napi_create_double", "napi_make_double"))
        self.write("old.c", "#include <node.h>\n")
        self.write("mine/node_api.h", "mine")
        for words, env, code, cause in [
            (["build"], {}, 9, "name a source file"),
            (["biuld", "addon.c"], {}, 9, "build addon.c"),
            (["build", "addon.c", "-o", "addon.c"], {}, 9, "-o needs a .node file"),
            (["build", "other.c"], {}, 1, "there is no file other.c"),
            (["build", "addon.c"], {"CC": "no-cc"}, 1, "no compiler named no-cc"),
            (["build", "typo.c"], {}, 1, "napi_make_double"),
            (["build", "old.c"], {}, 1, "written against V8's own API"),
            (["build", "addon.c", "-o", "addon.c/a.node"], {}, 1, "addon.c"),
            (["headers", "mine"], {}, 1, "is there already"),
        ]:
            with self.subTest(words):
                result = self.rondo("addon", *words, env=env)
                self.assertEqual(result.returncode, code)
                self.assertIn(cause, result.stderr)
                self.assertNotIn("    at ", result.stderr)
        self.assertEqual((self.folder / "mine/node_api.h").read_text(), "mine")

    def test_headers_are_those_of_the_source_tree(self):
        self.assert_prints(self.rondo("addon", "headers", "here"), "")
        written = sorted((self.folder / "here").iterdir())
        self.assertEqual("".join(header.read_text() for header in written), OUR_HEADERS)


class Refusing(CommandTest):
    def assert_refused(self, content, cause):
        if isinstance(content, str):
            build("rondo", self.write("bad.c", content), self.folder / "bad.node")
        else:
            self.write("bad.node", content)
        result = self.script("try { require('./bad') } catch (e) { console.log(e.code, `${e}`) }")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertRegex(result.stdout, rf"^ERR_DLOPEN_FAILED .*bad\.node.*{cause}")

    def test_a_broken_file(self):
        self.assert_refused(b"", "too short")
        self.assert_refused(ADD.encode(), "not a compiled library")
        self.assert_refused(b"MZ" + bytes(100), "built for Windows")

    @unittest.skipUnless(sys.platform == "linux", "damages an ELF file")
    def test_a_damaged_library(self):
        whole = (BUILT / "rondo/objects.node").read_bytes()
        for size in 70, 700, 4096, 9000, len(whole) // 2:
            self.assert_refused(whole[:size], "cut short")
            self.assert_refused(whole[:size].ljust(len(whole), b"\0"), "damaged")
        self.assert_refused(whole[:18] + b"\x28" + whole[19:], "built for arm processors")

    def test_an_addon_that_needs_what_rondo_lacks(self):
        for symbol, cause in [("_ZN2v87Isolate10GetCurrentEv", "V8's own API"),
                              ("node_module_register", "V8's own API"),
                              ("uv_default_loop", "calls libuv"),
                              ("forgotten", "undefined symbol: forgotten"),
                              ("node_api_post_finalizer", "not in Node-API version 9")]:
            self.assert_refused(f"{ADD}void {symbol}(void);\n"
                                f"NAPI_MODULE_EXPORT void later(void) {{ {symbol}(); }}\n", cause)
        self.assert_refused(f"#define NAPI_VERSION 10\n{ADD}", "requires Node-API version 10")
        self.assert_refused("int unrelated;", "lacks NAPI_MODULE")

    def test_what_cannot_be_made_throws(self):
        result = self.script(f"""const {{ call }} = require('{BUILT}/rondo/calls.node');
            const show = (name, ...rest) => console.log(`${{call(name, 0, ...rest).thrown}}`);
            for (const type of ['int64', 'uint64', 'words']) show(`napi_create_bigint_${{type}}`);
            show('napi_create_typedarray', new ArrayBuffer(8), 1, 0, 9);
            show('napi_get_uv_event_loop');
            show('napi_create_arraybuffer', 2 ** 40);""")
        self.assertRegex(result.stdout, r"^(Error: .*BigInt.*\n){4}.*libuv's loop.*\nRangeError")

    def test_a_fatal_error_aborts(self):
        result = self.script(f"require('{BUILT}/rondo/calls.node').call('nothing')")
        self.assertEqual(result.returncode, -6)
        self.assertIn("FATAL ERROR: nothing is not offered\n", result.stderr)


class Threads(CommandTest):
    def setUp(self):
        super().setUp()
        self.start = f"const addon = require('{BUILT}/rondo/threads.node');\n"

    def test_work_and_thread_safe_functions_are_traced(self):
        result = self.script(self.start + "addon.work(() => {\n"
                             "  addon.send(() => {}, () => {}, 1, 2, 0); addon.release() })",
                             "trace", "--format=jsonl")
        events = [json.loads(line) for line in result.stderr.splitlines()]
        kinds = {event.get("kind") for event in events}
        self.assertLessEqual({"addon: task", "addon: senders", "thread-safe function"}, kinds)
        text = self.rondo("trace", "script.js").stderr
        self.assertRegex(text, r"→ pool: addon: task +script.js:2")
        self.assertRegex(text, r"▸ addon: senders +script.js:3")

    def test_many_threads_wait_on_a_short_queue(self):
        self.assert_prints(self.script(self.start + """let calls = 0;
            const abort = () => addon.send(() => ++calls === 2050 && addon.release('abort'),
                                           (refused) => console.log(calls, refused), 4, 1e6, 2);
            addon.send(() => calls++, abort, 4, 500, 2);
            addon.release();"""), "2050 4\n")

    def test_slips_that_node_lets_pass_or_dies_of(self):
        source = self.write("slips.c", """#include <node_api.h>
            #include <stdio.h>
            static void execute(napi_env env, void *bytes) {
              napi_value value;
              printf("%d %s\\n", napi_create_object(env, &value), (char *)bytes);
            }
            static napi_value start(napi_env env, napi_callback_info info) {
              static napi_async_work work;
              napi_value buffer;
              void *bytes;
              napi_get_cb_info(env, info, &(size_t){1}, &buffer, NULL, NULL);
              napi_get_buffer_info(env, buffer, &bytes, NULL);
              napi_create_async_work(env, NULL, buffer, execute, NULL, bytes, &work);
              napi_queue_async_work(env, work);
              napi_delete_async_work(env, work);
              napi_open_callback_scope(env, buffer, NULL, &(napi_callback_scope){0});
              return NULL;
            }
            NAPI_MODULE_INIT() {
              napi_create_function(env, NULL, 0, start, NULL, &exports);
              return exports;
            }""")
        build("rondo", source, self.folder / "slips.node")
        result = self.script("""require('./slips')(Buffer.from('never held\\0'));
            const others = Array.from({ length: 50 }, () => Buffer.alloc(11, 'x'));
            process.nextTick(console.log, 'tick');""", "--clock=virtual")
        self.assert_prints(result, "tick\n9 never held\n")
        self.assertIn("napi_create_object failed: only the loop's thread", result.stderr)


if __name__ == "__main__":
    unittest.main(argv=[word for word in sys.argv if word != "--record"])
