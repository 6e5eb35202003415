"""The rest of Rondo, ready to link: every object of a Meson build but those that a lab replaces."""

from __future__ import annotations

import os
import platform
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

from .kit import Kit, LabError, read_json, write_json

TARGETS = ['rondo', 'rondo-openssl.so']


def this_machine() -> str:
    return f'{platform.system()} {platform.machine()}, {" ".join(platform.libc_ver())}'


def output_of(command: list[str], folder: Path) -> str:
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if result.returncode != 0:
        raise LabError(f'this failed: {shlex.join(command)}\n{result.stdout}{result.stderr}')
    return result.stdout


def harvest(build: Path, replaced: list[str], target: Path) -> None:
    """Fills the new folder `target` from the build folder. `replaced` holds paths such as
    "src/loop/timer.c"."""
    (target / 'include').mkdir(parents=True)
    compiled = read_json(build / 'compile_commands.json')
    left_out = {
        entry['output'] for entry in compiled
        if any(entry['file'].endswith('/' + path) for path in replaced)
    }
    link = shlex.split(output_of(['ninja', '-t', 'commands', 'rondo'], build).splitlines()[-1])
    program = (build / 'rondo').read_bytes()
    objects, archives, libraries = [], [], []
    for word in link:
        if word.endswith('.o'):
            objects.append(word)
        elif word.endswith('.a') and not Path(word).is_absolute():
            objects += output_of(['ar', 't', word], build).splitlines()  # Meson's archives are thin
        elif word.endswith('.a'):
            archives.append(Path(shutil.copy(word, target)).name)
        elif word.startswith('-l') or word.endswith('.so') and Path(word).name.encode() in program:
            libraries.append(word)
    if len(left_out.intersection(objects)) != len(replaced):
        raise LabError(f'the build in {build} does not link each of {", ".join(replaced)} once')

    # One object may be in several archives, by different paths.
    kept = sorted({os.path.normpath(name) for name in objects} - left_out)
    output_of(['ar', 'qcs', str(target / 'librondo.a'), *kept], build)
    for module in build.glob('*.so'):
        shutil.copy(module, target)
    for header in build.glob('src/engine/duktape/*.h'):
        shutil.copy(header, target / 'include')
    sample = next(entry for entry in compiled if entry['file'].endswith('/src/engine/door.c'))
    flags = [word for word in shlex.split(sample['command']) if word.startswith(('-D', '-std'))]
    write_json(target / 'runtime.json', {
        'machine': this_machine(), 'flags': flags, 'archives': archives, 'libraries': libraries,
    })


def rebuild(kit: Kit) -> None:
    """Makes the kit's runtime again from the kit's source, for a machine unlike its maker's."""
    source = kit.path / 'source'
    with tempfile.TemporaryDirectory(dir=kit.path) as scratch:
        build, fresh = Path(scratch, 'build'), Path(scratch, 'runtime')
        steps = ('source tools/packages.sh && need build && '
                 f'meson setup "$1" -Dwerror=false && ninja -C "$1" {shlex.join(TARGETS)}')
        if subprocess.run(['bash', '-c', steps, 'lab', build], cwd=source).returncode != 0:
            raise LabError('Rondo did not build here. The runtime in kit/ is as it was.')
        harvest(build, kit.replaced, fresh)
        shutil.rmtree(kit.path / 'runtime', ignore_errors=True)
        fresh.rename(kit.path / 'runtime')
