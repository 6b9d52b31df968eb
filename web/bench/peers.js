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
  // Softmax is its only classifier with cross-entropy, the loss that ours trains on.
  const [dim, classes] = [job.sizes[0], Math.max(2, job.sizes.at(-1))];
  const trainer = new convnetjs.Trainer(convnet(job, { type: "softmax", num_classes: classes }), options);
  const inputs = job.labels.map((_, i) => new convnetjs.Vol(job.points.slice(dim * i, dim * (i + 1))));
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

const variables = (sizes) =>
  sizes.slice(1).map((units, l) => {
    const limit = Math.sqrt(3 / sizes[l]);
    const w = tf.randomUniform([sizes[l], units], -limit, limit, "float32", l + 1);
    return { w: tf.variable(w), bias: tf.variable(tf.zeros([units])) };
  });

// For one hidden layer of ReLU under softmax. The gradients are written by hand, which is several times
// faster than its own, and each batch is ready with its transpose: only a plain product gets XNNPACK.
export function tfjsTraining({ sizes, points, labels, batch, rate }) {
  const [hidden, output] = variables(sizes);
  const batches = Array.from({ length: labels.length / batch }, (_, i) => {
    const x = tf.tensor2d(points.slice(i * batch * sizes[0], (i + 1) * batch * sizes[0]), [batch, sizes[0]]);
    const t = tf.cast(tf.oneHot(tf.tensor1d(labels.slice(i * batch, (i + 1) * batch), "int32"), sizes[2]), "float32");
    return { x, across: tf.transpose(x), t };
  });
  const [step, ones] = [tf.scalar(rate / batch), tf.ones([1, batch])];
  const descend = ({ w, bias }, across, delta) => {
    w.assign(tf.sub(w, tf.matMul(across, delta)));
    bias.assign(tf.sub(bias, tf.reshape(tf.matMul(ones, delta), bias.shape)));
  };
  const update = ({ x, across, t }) => {
    const a = tf.fused.matMul({ a: x, b: hidden.w, bias: hidden.bias, activation: "relu" });
    const delta = tf.mul(tf.sub(tf.softmax(tf.fused.matMul({ a, b: output.w, bias: output.bias })), t), step);
    descend(hidden, across, tf.mul(tf.matMul(delta, tf.transpose(output.w)), tf.step(a)));
    descend(output, tf.transpose(a), delta);
  };
  let next = 0;
  return (samples) => {
    for (let i = 0; i < samples; i += batch) {
      tf.tidy(() => update(batches[next]));
      next = (next + 1) % batches.length;
    }
  };
}

function tensors({ sizes, activation }) {
  const layers = variables(sizes);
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
