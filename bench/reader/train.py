"""Fine-tunes the editor on the marked requests and writes models/editor.safetensors.

    pip install torch transformers safetensors
    python bench/reader/train.py
"""
from pathlib import Path
from random import Random

import torch
from corpus import ADDED, GAPS, UNMARKED, common_words, mixed, pieces_of, read, retyped
from safetensors.torch import save_file
from transformers import AutoModel, AutoTokenizer

BASE = "intfloat/e5-small-v2"
LAYERS = 10
BOTH = ["breaks.txt", "edits.txt"]
PASSES = [BOTH, BOTH, ["edits.txt"], ["edits.txt"], ["edits.txt"]]
BATCH = 16
# So many pieces are hidden, since real requests are full of words that it has never seen.
HIDDEN = 0.05
# The scores of a word, in the order that `editor/thread.ts` reads them: gap, added words, capital, dropped.
CHOICES = [len(GAPS), len(ADDED), 2, 2]
IMPORTANCE = [1, 0.5, 0.5, 0.7]
SHAPES = {"[phone]": "telephone", "[3 digits]": "500", "[4 digits]": "2500", "[5 digits]": "5000", "[6 digits]": "000"}
OUT = Path(__file__).parents[2] / "models" / "editor.safetensors"

torch.manual_seed(1)
random = Random(1)
encoder = AutoModel.from_pretrained(BASE, add_pooling_layer=False, attention_probs_dropout_prob=0.0)
encoder.encoder.layer = encoder.encoder.layer[:LAYERS]
marks = torch.nn.Linear(encoder.config.hidden_size, sum(CHOICES) + sum(CHOICES) % 2)

known = AutoTokenizer.from_pretrained(BASE).get_vocab()
learned = encoder.embeddings.word_embeddings.weight.data
is_kept = lambda piece: piece.isascii() and "unused" not in piece and not (piece.strip("#").isdigit() and len(piece.strip("#")) > 2)
vectors = {piece: learned[known[piece]] for piece in sorted(known, key=known.get) if is_kept(piece) or piece == "2020"}
vectors |= {shape: learned[known[like]] for shape, like in {**SHAPES, "\n": "[SEP]"}.items()}
vectors |= {word: learned[pieces_of(word, known)].mean(0) for word in common_words(sum(map(read, BOTH), []), known)}
vocabulary = {piece: row for row, piece in enumerate(vectors)}
table = torch.nn.Embedding.from_pretrained(torch.stack(list(vectors.values())), freeze=False, sparse=True)
encoder.embeddings.word_embeddings = table


def tokens_of(words):
    """A row for each piece: its id, whether its word was typed with a capital, and on a word's first piece its marks."""
    none = [UNMARKED] * len(CHOICES)
    rows = [[vocabulary["[CLS]"], 0, *none]]
    for word in words:
        for at, piece in enumerate(pieces_of(word.typed, vocabulary)):
            due = none if at else [word.gap, word.added, word.capital, word.dropped]
            rows.append([piece, int(word.typed[0].isupper()), *due])
    return torch.tensor([*rows, [vocabulary["[SEP]"], 0, *none]])


def loss_of(batch):
    rows = torch.nn.utils.rnn.pad_sequence(batch, batch_first=True, padding_value=UNMARKED)
    ids, capitals = rows[..., 0], rows[..., 1]
    ids = ids.masked_fill((torch.rand(ids.shape) < HIDDEN) & (ids >= 0), vocabulary["[MASK]"])
    states = encoder(ids.clamp(min=0), attention_mask=ids >= 0, token_type_ids=capitals.clamp(min=0)).last_hidden_state
    scores = marks(states).flatten(0, 1)[:, : sum(CHOICES)].split(CHOICES, dim=1)
    losses = (torch.nn.functional.cross_entropy(own, rows[..., 2 + at].flatten(), reduction="sum") for at, own in enumerate(scores))
    return sum(weight * loss for weight, loss in zip(IMPORTANCE, losses)) / (BATCH * 20)


def save():
    tensors = {}
    for name, values in {**encoder.state_dict(), **marks.state_dict(prefix="marks.")}.items():
        if values.dim() == 1:
            tensors[name] = values
        else:
            tensors[f"{name}.scale"] = scale = values.abs().amax(1).clamp(min=1e-8) / 127
            tensors[name] = (values / scale[:, None]).round().to(torch.int8)
    save_file(tensors, OUT, {"vocabulary": "\t".join(vocabulary), "layers": str(LAYERS)})
    OUT.chmod(0o644)


dense = [values for values in encoder.parameters() if values is not table.weight]
optimisers = [
    torch.optim.AdamW([{"params": dense, "peak": 1.6e-4}, {"params": marks.parameters(), "peak": 1e-3}], fused=True),
    torch.optim.SparseAdam([{"params": [table.weight], "peak": 6e-4}]),
]
encoder.train()
for done, names in enumerate(PASSES):
    examples = [tokens_of(retyped(mixed(words, random.choice(own), random), random)) for own in map(read, names) for words in own]
    examples.sort(key=lambda rows: len(rows) + 3 * random.random())
    batches = [examples[at : at + BATCH] for at in range(0, len(examples), BATCH)]
    random.shuffle(batches)
    total = 0
    for step, batch in enumerate(batches):
        progress = (done + (step + 1) / len(batches)) / len(PASSES)
        loss = loss_of(batch)
        loss.backward()
        total += loss.item()
        torch.nn.utils.clip_grad_norm_(dense, 1)
        for optimiser in optimisers:
            for group in optimiser.param_groups:
                group["lr"] = group["peak"] * min(30 * progress, 1, 1.3 * (1 - progress))
            optimiser.step()
            optimiser.zero_grad()
    save()
    print(f"Pass {done + 1} of {len(PASSES)}: loss {total / len(batches):.3f}", flush=True)
