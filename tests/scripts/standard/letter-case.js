// A letter may have several capitals, and a sigma's small letter depends on its neighbours.
for (const text of ['straße ﬃ ŉ ǰ ΐ ᾷ ᾼ ẞ', 'İı ǅ Ⓐ ⅷ µ', '𐐀𐐨 😀\ud800 中文', '@AZ[`az{', '']) {
  console.log(JSON.stringify([text.toUpperCase(), text.toLowerCase(), text.toLocaleUpperCase()]));
}
for (const text of ['Σ', 'ΑΣ', 'ΑΣΑ', 'ΑΣ Σ', 'ΑΣ.Α', "ΑΣ'Α", 'Α\u0301Σ', '𐐀Σ', 'ΑΣ𐐀', '1Σ', 'ΣΣ']) {
  console.log(text.toLowerCase());
}
// Some that are not letters have a case, and half a pair has none.
console.log(['ª', 'Ⅳ', 'Ⓐ', '𐐀', 'a\udc00', '\udc00'].map((s) => `${s}Σ`.toLowerCase().at(-1)));
