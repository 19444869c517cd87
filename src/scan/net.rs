//! Running a stack of convolutions, as `training/nets.py` wrote it.

use wide::f32x4;

/// Outputs are worked out this many at a time.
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
            // Between layers, what is negative counts as zero.
            let floor = if index == 0 { f32::MIN } else { 0.0 };
            features = layer.apply(&Sparse::of(&features, floor));
        }
        features
    }
}

/// The values above a floor. Most are not, and need no multiplying.
struct Sparse {
    side: usize,
    /// Each with its place in its row.
    values: Vec<(u32, f32)>,
    /// Where each pixel's values start, and where the last one's end.
    starts: Vec<usize>,
}

impl Sparse {
    fn of(features: &Features, floor: f32) -> Self {
        let (mut values, mut starts, mut count) = (vec![(0, 0.0); features.values.len()], vec![0], 0);
        for row in features.values.chunks_exact(features.side * features.channels) {
            for (x, pixel) in row.chunks_exact(features.channels).enumerate() {
                for (place, &value) in ((x * features.channels) as u32..).zip(pixel) {
                    // Written whether it is kept or not, since a branch here could not be predicted.
                    values[count] = (place, value);
                    count += usize::from(value > floor);
                }
                starts.push(count);
            }
        }
        Self { side: features.side, values, starts }
    }
}

impl Layer {
    fn apply(&self, input: &Sparse) -> Features {
        let side = (input.side + 2 * self.padding - self.kernel) / self.stride + 1;
        let reach = |at: usize| {
            (at * self.stride).saturating_sub(self.padding)
                ..(at * self.stride + self.kernel - self.padding).min(input.side)
        };
        let mut values = vec![0.0; side * side * self.outputs];
        for (first, block) in (0..).step_by(BLOCK).zip(&self.blocks) {
            for (y, x) in (0..side).flat_map(|y| (0..side).map(move |x| (y, x))) {
                let (mut sums, columns) = (block[0], reach(x));
                for row in reach(y) {
                    let near = &input.values
                        [input.starts[row * input.side + columns.start]..input.starts[row * input.side + columns.end]];
                    let weights = &block[1 + (row + self.padding - y * self.stride) * self.kernel * self.inputs..];
                    let shift = (self.padding * self.inputs).wrapping_sub(x * self.stride * self.inputs);
                    sums = accumulated(sums, weights, shift, near);
                }
                let (sums, outputs) =
                    (sums.map(f32x4::to_array), &mut values[(y * side + x) * self.outputs..][first..self.outputs]);
                match outputs.first_chunk_mut::<BLOCK>() {
                    Some(whole) => whole.copy_from_slice(sums.as_flattened()),
                    None => outputs.copy_from_slice(&sums.as_flattened()[..outputs.len()]),
                }
            }
        }
        Features { side, channels: self.outputs, values }
    }
}

/// A value's weights are at its place plus `shift`. Written out, so that the sums stay in registers in any build.
#[inline]
fn accumulated([mut a, mut b, mut c, mut d]: Block, weights: &[Block], shift: usize, values: &[(u32, f32)]) -> Block {
    for &(place, value) in values {
        let ([wa, wb, wc, wd], value) = (weights[(place as usize).wrapping_add(shift)], f32x4::splat(value));
        (a, b, c, d) = (a + wa * value, b + wb * value, c + wc * value, d + wd * value);
    }
    [a, b, c, d]
}

/// The chances that these scores stand for.
pub fn softmax<const N: usize>(scores: &[f32]) -> [f32; N] {
    let most = scores[..N].iter().copied().fold(f32::MIN, f32::max);
    let weights: [f32; N] = std::array::from_fn(|index| (scores[index] - most).exp());
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}
