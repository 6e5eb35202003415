// structuredClone copies a Blob whole, and refuses a port that is not transferred.
const { port1, port2 } = new MessageChannel();
for (const action of [() => structuredClone({ port2 }), () => port1.postMessage([port2])]) {
  try {
    action();
  } catch (error) {
    console.log(error.name, error.code);
  }
}
port1.close();
const { blob } = structuredClone({ blob: new Blob(['中文'], { type: 'text/plain' }) });
blob.text().then((text) => console.log(blob.type, text));
