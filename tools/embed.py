"""Writes the C file that carries ojpack's assets. Usage: embed.py OUTPUT ASSET... -- SOURCE..."""

import hashlib
import sys
from pathlib import Path

ASSET_ROOTS = ("tools/assets/", "problems/")


def asset_name(path: str) -> str:
    root = next(root for root in ASSET_ROOTS if path.startswith(root))
    return path[len(root) :]


def build_id(paths: list[str]) -> str:
    digest = hashlib.sha256()
    for path in sorted(paths):
        digest.update(hashlib.sha256(Path(path).read_bytes()).digest())
    return digest.hexdigest()[:16]


def c_file(assets: list[str], sources: list[str]) -> str:
    texts, rows = "", ""
    for index, path in enumerate(sorted(assets)):
        text = f"TEXT_{index}"
        texts += f'static const unsigned char {text}[] = {{\n#embed "{path}" suffix(,)\n0}};\n'
        rows += f'    {{"{asset_name(path)}", {{(const char *){text}, sizeof {text} - 1}}}},\n'
    return (
        '/* Made by tools/embed.py. */\n#include "base/assets.h"\n\n'
        f"{texts}const Asset ASSETS[] = {{\n{rows}}};\n"
        f"const size_t ASSET_COUNT = {len(assets)};\n"
        f'const char BUILD_ID[] = "{build_id(assets + sources)}";\n'
    )


def main(arguments: list[str]) -> None:
    divider = arguments.index("--")
    text = c_file(arguments[1:divider], arguments[divider + 1 :])
    Path(arguments[0]).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
