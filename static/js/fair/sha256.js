/** SHA-256. The browser's own is withheld over plain HTTP, as on a home network. */

/** @type {number[]} */
const primes = [];
for (let number = 2; primes.length < 64; number++) {
  if (primes.every((prime) => number % prime)) primes.push(number);
}

/** @param {number} root */
const fraction = (root) => Math.floor((root % 1) * 2 ** 32);

const START = primes.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUNDS = primes.map((prime) => fraction(Math.cbrt(prime)));

/**
 * @param {number} word
 * @param {...number} turns
 */
const mix = (word, ...turns) =>
  turns.reduce((mixed, by) => mixed ^ ((word >>> by) | (word << (32 - by))), 0);

/** @param {string} text */
export function sha256(text) {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(64 * Math.ceil((bytes.length + 9) / 64));
  padded.set([...bytes, 0x80]);
  const message = new DataView(padded.buffer);
  message.setUint32(padded.length - 4, 8 * bytes.length);

  let state = Uint32Array.from(START);
  for (let at = 0; at < padded.length; at += 64) {
    const words = new Uint32Array(64);
    let [a, b, c, d, e, f, g, h] = state;
    for (const [round, constant] of ROUNDS.entries()) {
      words[round] = round < 16 ? message.getUint32(at + 4 * round) : nextWord(words, round);
      const first = h + mix(e, 6, 11, 25) + ((e & f) ^ (~e & g)) + constant + words[round];
      const second = mix(a, 2, 13, 22) + ((a & b) ^ (a & c) ^ (b & c));
      [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
    }
    state = state.map((word, index) => word + [a, b, c, d, e, f, g, h][index]);
  }
  return [...state].map((word) => word.toString(16).padStart(8, "0")).join("");
}

/**
 * @param {Uint32Array} words
 * @param {number} round
 */
function nextWord(words, round) {
  const [far, near] = [words[round - 15], words[round - 2]];
  const stirred = (mix(far, 7, 18) ^ (far >>> 3)) + (mix(near, 17, 19) ^ (near >>> 10));
  return words[round - 16] + words[round - 7] + stirred;
}
