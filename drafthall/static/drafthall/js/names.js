// Finds names as the server does: without case, accents or apostrophes.

const PLAIN = { ß: "ss", ς: "σ", ø: "o", ł: "l", đ: "d", ð: "d", ħ: "h", ı: "i", æ: "ae", œ: "oe", þ: "th", "-": " " };

const fold = (text) => text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f'‘’]/g, "").replace(/./gu, (letter) => PLAIN[letter] ?? letter);

export function nameFits(name, typed) {
  const folded = fold(name);
  return fold(typed).split(/\s+/).every((word) => folded.includes(word));
}
