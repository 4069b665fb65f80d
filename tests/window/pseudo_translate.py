"""Fills a Qt .ts file with a made-up language: each text in «marks», and a third longer."""

import sys
from xml.etree import ElementTree


def disguised(text: str) -> str:
    padding = "".join(" " if index % 7 == 6 else "ä" for index in range(len(text) // 3 - 2))
    return f"«{text}{padding}»"


def main() -> None:
    tree = ElementTree.parse(sys.argv[1])
    for message in tree.iter("message"):
        source = message.findtext("source", "")
        for translation in message.iter("translation"):
            translation.attrib.clear()
            forms = translation.findall("numerusform")
            for form, ending in zip(forms, ("", "j")):
                form.text = disguised(source.replace("(s)", ending))
            if not forms:
                translation.text = disguised(source)
    tree.write(sys.argv[1], encoding="utf-8", xml_declaration=True)


if __name__ == "__main__":
    main()
