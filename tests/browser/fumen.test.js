// Our fumen strings, checked both ways against the library that the players' own tools use.
import assert from "node:assert/strict";
import { test } from "node:test";
import fumen from "tetris-fumen";
import { native } from "../support/native.js";

const { decoder, encoder, Field } = fumen;
const play = (record) => JSON.parse(native(["sim"], JSON.stringify(record))).position;
const rowsOf = (field) => field.str({ garbage: false }).replaceAll("_", ".").replaceAll("X", "G").split("\n").filter(Boolean);

/** The position that a fumen opens at, by way of the fumen that we then write of it. */
const reopened = (text) => decoder.decode(native(["link", "--fumen"], text).trim())[0];

for (const mode of ["zen", "dig"]) {
  test(`each page of our game of ${mode} has the field and the piece that the rules give`, () => {
    const record = JSON.parse(native(["bot", "blocks", "--mode", mode, "--seed", "4", "--max-moves", "70"]));
    const pages = decoder.decode(native(["link", "--fumen"], JSON.stringify(record)).trim());
    const drops = record.moves.flatMap((move, index) => (move === "drop" ? [index] : []));
    assert.ok(pages.length >= drops.length - 1 && pages.length > 20);
    for (const [index, page] of pages.entries()) {
      const before = play({ ...record, moves: record.moves.slice(0, drops[index]) });
      assert.deepEqual(rowsOf(page.field), before.board.slice(-23));
      const cells = page.mino().positions().map(({ x, y }) => [x, y]).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
      const fallen = before.active[0][1] - cells[0][1];
      assert.deepEqual([page.operation.type, cells], [before.piece, before.active.map(([x, y]) => [x, y - fallen])]);
      assert.ok(page.field.canLock(page.operation));
    }
  });
}

test("its field, its quiz and its pieces open as they were written", () => {
  const field = Field.create("LLL_____SS" + "LOO____SST" + "JOO___ZZTT" + "JJJ_XXXZZT");
  const quiz = reopened(encoder.encode([{ field, comment: "#Q=[I](T)SZOJL" }]));
  assert.deepEqual([rowsOf(quiz.field), quiz.comment], [rowsOf(field), "#Q=[I](T)SZOJL"]);

  const rotations = ["spawn", "right", "reverse", "left"];
  const pages = [..."OISZTLJ".repeat(12)].map((type, index) => ({
    field: Field.create(""),
    comment: index % 3 ? undefined : `page ${index}: 中文 & more`,
    operation: { type, rotation: rotations[index % 4], x: 4, y: 3 },
  }));
  assert.equal(reopened(`https://example.org/?${encoder.encode(pages)}`).comment, "#Q=[](O)ISZTL");
});
