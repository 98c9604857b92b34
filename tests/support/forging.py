"""What a dishonest signer can do: change a bundle, and sign it again with the right key."""

import base64
import json

from moralaudit.bundle.layout import PREDICATE_TYPE
from moralaudit.seal import bag, keys
from tests.support.stored import read_records

SIGNATURE = "audit.sigstore.json"


def sign_again(folder, identity=None, **claims):
    envelope = json.loads((folder / SIGNATURE).read_text())["dsseEnvelope"]
    predicate = json.loads(base64.b64decode(envelope["payload"]))["predicate"]
    (folder / SIGNATURE).unlink()
    bag.seal(folder, identity or keys.local_identity(), PREDICATE_TYPE, predicate | claims)
    return folder


def edit_json(path, change):
    data = json.loads(path.read_text())
    change(data)
    path.write_text(json.dumps(data))


def edit_records(folder, name, change):
    """`change` alters the list of a file's records in place. Returns what it returns."""
    path = folder / "data/evidence" / f"{name}.jsonl"
    records = read_records(folder, path.name)
    found = change(records)
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return found


def unfinish(folder):
    (folder / SIGNATURE).unlink()
    return folder


def assert_refused(ran, *words, code=5):
    assert ran.code == code, ran.out + ran.err
    assert "Verified" not in ran.out
    for word in words:
        assert word in ran.err
