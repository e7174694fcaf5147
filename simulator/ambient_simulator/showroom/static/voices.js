// The browser's own voices and ears, where it has them.

const PITCHES = { Alexa: 1.2, Ambient: 1 };
const BUSINESS_PITCH = 0.7;

export function speak(who, words, rate) {
  if (!window.speechSynthesis) return;
  const utterance = new SpeechSynthesisUtterance(words);
  const voices = speechSynthesis.getVoices().filter((voice) => voice.lang.startsWith("en"));
  const role = Object.keys(PITCHES).indexOf(who) + 1;
  utterance.voice = voices[role % voices.length] ?? null;
  Object.assign(utterance, { pitch: PITCHES[who] ?? BUSINESS_PITCH, rate: Math.min(rate, 2) });
  speechSynthesis.speak(utterance);
}

const Recognition = window.SpeechRecognition ?? window.webkitSpeechRecognition;
export const canListen = Boolean(Recognition);

export function listen() {
  return new Promise((resolve, reject) => {
    const ears = Object.assign(new Recognition(), { lang: "en-US" });
    ears.onresult = (heard) => resolve(heard.results[0][0].transcript);
    ears.onerror = (failure) => reject(new Error(`The browser could not listen: ${failure.error}`));
    ears.start();
  });
}
