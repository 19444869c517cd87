//! Running a stack of convolutions, as `training/nets.py` wrote it.

use wide::f32x4;

/// Outputs are worked out this many at a time, for two pixels at once, which fills the registers of any processor.
const BLOCK: usize = 16;
type Block = [f32x4; BLOCK / 4];

/// A square of pixels, row by row, each with its channels together.
pub struct Features {
    pub side: usize,
    pub channels: usize,
    pub values: Vec<f32>,
}

struct Layer {
    inputs: usize,
    outputs: usize,
    kernel: usize,
    stride: usize,
    padding: usize,
    /// For each block of outputs: its biases, then its weights by row, column and input.
    blocks: Vec<Vec<Block>>,
}

pub struct Net(Vec<Layer>);

impl Net {
    /// From one of the embedded files, which a test shows to be sound.
    pub fn load(file: &[u8]) -> Self {
        let mut words = file.as_chunks::<2>().0.iter().map(|&bytes| u16::from_le_bytes(bytes));
        let mut layers = Vec::new();
        while let [Some(inputs), Some(outputs), Some(kernel), Some(stride), Some(padding)] =
            std::array::from_fn(|_| words.next().map(usize::from))
        {
            let count = (1 + kernel * kernel * inputs) * outputs;
            let numbers: Vec<f32> =
                words.by_ref().take(count).map(|half| f32::from_bits(u32::from(half) << 16)).collect();
            let block = |first: usize| {
                let lanes = |row: &[f32], start: usize| {
                    f32x4::from_array(std::array::from_fn(|lane| row.get(start + lane).copied().unwrap_or(0.0)))
                };
                numbers
                    .chunks_exact(outputs)
                    .map(|row| std::array::from_fn(|part| lanes(row, first + 4 * part)))
                    .collect()
            };
            let blocks = (0..outputs).step_by(BLOCK).map(block).collect();
            layers.push(Layer { inputs, outputs, kernel, stride, padding, blocks });
        }
        Self(layers)
    }

    pub fn run(&self, mut features: Features) -> Features {
        for (index, layer) in self.0.iter().enumerate() {
            if index > 0 {
                features.values.iter_mut().for_each(|value| *value = value.max(0.0));
            }
            features = layer.apply(&features);
        }
        features
    }
}

impl Layer {
    fn apply(&self, input: &Features) -> Features {
        let wide = input.side + 2 * self.padding;
        let mut padded = vec![0.0; wide * wide * self.inputs];
        for (y, row) in input.values.chunks_exact(input.side * input.channels).enumerate() {
            padded[((y + self.padding) * wide + self.padding) * self.inputs..][..row.len()].copy_from_slice(row);
        }
        let side = (wide - self.kernel) / self.stride + 1;
        let span = self.kernel * self.inputs;
        let mut values = vec![0.0; side * side * self.outputs];
        for (first, block) in (0..).step_by(BLOCK).zip(&self.blocks) {
            for pixel in (0..side * side).step_by(2) {
                let pair = [pixel, (pixel + 1).min(side * side - 1)];
                let starts = pair.map(|pixel| (pixel / side * wide + pixel % side) * self.stride * self.inputs);
                let mut sums = [block[0]; 2];
                for (row, weights) in block[1..].chunks_exact(span).enumerate() {
                    let [a, b] = starts.map(|start| &padded[start + row * wide * self.inputs..][..span]);
                    sums = accumulated(sums, weights, a, b);
                }
                for (pixel, sum) in pair.into_iter().zip(sums) {
                    let (sum, count) = (sum.map(f32x4::to_array), BLOCK.min(self.outputs - first));
                    values[pixel * self.outputs + first..][..count].copy_from_slice(&sum.as_flattened()[..count]);
                }
            }
        }
        Features { side, channels: self.outputs, values }
    }
}

/// Written out, so that the sums stay in registers in a debug build too.
#[inline]
fn accumulated(
    [[mut a0, mut a1, mut a2, mut a3], [mut b0, mut b1, mut b2, mut b3]]: [Block; 2],
    weights: &[Block],
    a: &[f32],
    b: &[f32],
) -> [Block; 2] {
    for ((&[w0, w1, w2, w3], &a), &b) in weights.iter().zip(a).zip(b) {
        let (a, b) = (f32x4::splat(a), f32x4::splat(b));
        (a0, a1, a2, a3) = (a0 + w0 * a, a1 + w1 * a, a2 + w2 * a, a3 + w3 * a);
        (b0, b1, b2, b3) = (b0 + w0 * b, b1 + w1 * b, b2 + w2 * b, b3 + w3 * b);
    }
    [[a0, a1, a2, a3], [b0, b1, b2, b3]]
}

/// The chances that these scores stand for.
pub fn softmax<const N: usize>(scores: &[f32]) -> [f32; N] {
    let most = scores[..N].iter().copied().fold(f32::MIN, f32::max);
    let weights: [f32; N] = std::array::from_fn(|index| (scores[index] - most).exp());
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}
