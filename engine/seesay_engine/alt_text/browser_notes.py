"""Takes off what Chromium adds to an image's name, such as its offer to get a description."""

import re
import zlib

# Of its four such notes in each of its languages, at version 156: see rig/chromium_notes.py.
_CHECKSUMS = frozenset(
    """
003f5161 02a008f1 0322d7c5 05eb3f5b 05f50801 0673de7b 073cda4b 0925223b 0b1537d1 0ed673a9 0eef93f0
0efdca85 101ea11e 103b4ca4 1052787a 1115e3ba 11b34960 11b5b0ce 12912da8 132f9b71 13a92487 143687ff
16fefc6e 17fdf985 187dfa74 1b46d6fa 1c2d097a 1cc9088b 1d3ecafb 1eca3fb5 225a989c 22edd242 234aa289
234fd17b 24a76c11 274ef748 27733f8a 2cc08f21 2d73c33c 303c9f45 3155b0ff 3343de29 34f70d44 35d76fd0
377e0d61 38103260 385a5918 3862c236 3891250f 39183fa4 3a575756 3c52f229 3d7a28fc 3ff795d1 401190d3
41317222 41548b67 42dd7cea 4412e7ea 4492ce46 454b1a97 478e94d0 48323adb 4a1b5c9a 4a1c64c2 4a6e9ff3
4bb19b74 4e977e4c 4ef75c62 4f5a2b82 5045e075 504b6519 51b47dba 52580852 53c65895 55b92867 56f79a98
5b72f1ef 5c245f24 5da95085 5f2bfe06 5fba3cb0 60cc9893 61767cf6 63464816 6692a4c0 66b40e7c 67996dc0
698e46c6 69aeb01d 69c30b1e 6af1eb56 6b5f476b 6d9c0e55 700c3ca0 70bdcfcd 733d199a 749cb81d 7bbbb3ee
7c02b1ff 7d5162c7 8081bcbc 81e806a7 824ea934 82889f30 84716048 87414e9c 87f14c22 884070c4 8a43470a
8a7b5ccb 8bc29f1a 8c175227 8da40891 8f138447 92b18b70 931ea98e 9547f7a0 954f525f 959cc61a 95e96f0e
968eaba2 97ccf13d 985b324a 9884b651 98d6500c 99178a23 9a5ba5a5 9b3a3ff0 9b3b95c8 9c2f2082 9d833e1d
a0086309 a090e366 a49520cc a4cc0e23 a7e4a418 a819bbee a88f5a79 a91be50b aa21629c ab608326 af5f449c
af8756b6 b04d87d3 b0648983 b0725c78 b0b39c50 b1d05606 b217762d b2ded36a b2eb7fa6 b4773925 b487bc37
b4e5b0e8 b584ba7f b5fd870f b74091ec b75d0816 b793379e b86807d5 bb95ccac bd5b4610 be011d87 bfce6a2b
c112a007 c52e6bf1 c6792748 c6ec3a80 c730eea6 c89f2cc5 c8b63fd4 c9fe285b ca33f22d ca588d61 cc28056d
d034b490 d0b8684a d107dc55 d3e6bbfd d8e93dfd d9eaba1b da00c0b4 daaa744a dbe5960e e0c8318f e0d412df
e256e890 e356871f e37d3264 e3a12836 e4a720df e71947ba ec8d5a34 ed999635 edb558e4 ee682aef efa0bc80
f02770ec f14d8a79 f1a08fd8 f2cc177e f5d54391 f6957be3 f73c0894 f92c0650 f9612268 f978a6f1 fce2b9b3
fd75eddf fd98cca3 fdb525b7 feee458e ffe51d96
""".split()
)


def checksum(note: str) -> str:
    return f"{zlib.crc32(''.join(filter(str.isalnum, note)).encode()):08x}"


def authors_text(name: str) -> str:
    """The note stands alone, or follows the author's own text and a full stop."""
    for joint in re.finditer(r"^|\.\s+", name):
        if checksum(name[joint.end() :]) in _CHECKSUMS:
            return name[: joint.start()]
    return name
