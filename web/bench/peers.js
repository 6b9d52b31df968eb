// The peers' side of each job, written the fastest way that their public interfaces allow.
// Each function returns run(count), like its partner in ours/main_js.go.

const { tf, jsfeat: convnetjs } = globalThis; // convnetjs 0.3.0 exports itself under that name

function convnet({ sizes, activation }, output) {
  const net = new convnetjs.Net();
  net.makeLayers([
    { type: "input", out_sx: 1, out_sy: 1, out_depth: sizes[0] },
    ...sizes.slice(1, -1).map((units) => ({ type: "fc", num_neurons: units, activation })),
    output,
  ]);
  return net;
}

export function convnetTraining(job) {
  const options = { learning_rate: job.rate, momentum: 0, batch_size: job.batch, l2_decay: 0 };
  // A two-class softmax is its only classifier with cross-entropy, the loss that ours trains on.
  const trainer = new convnetjs.Trainer(convnet(job, { type: "softmax", num_classes: 2 }), options);
  const inputs = job.labels.map((_, i) => new convnetjs.Vol(job.points.slice(2 * i, 2 * i + 2)));
  let next = 0;
  return (samples) => {
    for (let i = 0; i < samples; i++) {
      trainer.train(inputs[next], job.labels[next]);
      next = (next + 1) % inputs.length;
    }
  };
}

export function convnetRegions(job) {
  const { side } = job;
  const net = convnet(job, { type: "regression", num_neurons: 1 }); // the logit alone, like ours
  const point = new convnetjs.Vol(1, 1, 2, 0);
  const field = new Float32Array(side * side);
  return (times) => {
    for (let i = 0; i < times * field.length; i++) {
      const at = i % field.length;
      point.w[0] = (2 * (at % side)) / side - 1;
      point.w[1] = (2 * Math.floor(at / side)) / side - 1;
      field[at] = net.forward(point).w[0];
    }
  };
}

function tensors({ sizes, activation }) {
  const layers = sizes.slice(1).map((units, l) => {
    const limit = Math.sqrt(3 / sizes[l]);
    const w = tf.randomUniform([sizes[l], units], -limit, limit, "float32", l + 1);
    return { w: tf.variable(w), bias: tf.variable(tf.zeros([units])) };
  });
  const fused = activation !== "tanh"; // the one activation that it cannot fuse with the product
  return (input) =>
    layers.reduce((a, { w, bias }, l) => {
      const hidden = l < layers.length - 1;
      const z = tf.fused.matMul({ a, b: w, bias, activation: hidden && fused ? activation : "linear" });
      return hidden && !fused ? tf.tanh(z) : z;
    }, input);
}

export function tfjsRegions(job) {
  const { side } = job;
  const forward = tensors(job);
  const points = Array.from({ length: side * side }, (_, i) => [i % side, Math.floor(i / side)]);
  const grid = tf.sub(tf.mul(tf.tensor2d(points), 2 / side), 1);
  return (times) => {
    for (let i = 0; i < times; i++) tf.tidy(() => forward(grid).dataSync());
  };
}
