//! Muon, for the fully connected layers. Their inputs are much alike, so a plain gradient points
//! almost wholly one way; Muon steps equally far in each direction that the gradient has.

/// Keller Jordan's polynomial, which brings every singular value near 1 in this many rounds.
const COEFFICIENTS: [f32; 3] = [3.4445, -4.775, 2.0315];
const ROUNDS: usize = 5;

/// The nearest orthogonal matrix, roughly, scaled so that its entries are about 1.
#[inline(always)]
pub(super) fn orthogonalised<const I: usize, const O: usize>(
    mut matrix: [[f32; O]; I],
) -> [[f32; O]; I] {
    let norm = matrix.as_flattened().iter().map(|entry| entry * entry).sum::<f32>().sqrt();
    scale(&mut matrix, 1.0 / norm.max(1e-12));
    for _ in 0..ROUNDS {
        let gram = multiply(&super::layer::transposed(&matrix), &matrix);
        let mut polynomial = multiply(&gram, &gram);
        for (row, (entries, gram)) in polynomial.iter_mut().zip(&gram).enumerate() {
            for (entry, gram) in entries.iter_mut().zip(gram) {
                *entry = COEFFICIENTS[2] * *entry + COEFFICIENTS[1] * gram;
            }
            entries[row] += COEFFICIENTS[0];
        }
        matrix = multiply(&matrix, &polynomial);
    }
    scale(&mut matrix, (I.max(O) as f32).sqrt());
    matrix
}

#[inline(always)]
fn scale<const O: usize>(matrix: &mut [[f32; O]], factor: f32) {
    matrix.as_flattened_mut().iter_mut().for_each(|entry| *entry *= factor);
}

#[inline(always)]
fn multiply<const I: usize, const K: usize, const O: usize>(
    left: &[[f32; K]; I],
    right: &[[f32; O]; K],
) -> [[f32; O]; I] {
    let mut product = [[0.0; O]; I];
    for (sums, factors) in product.iter_mut().zip(left) {
        for (factor, row) in factors.iter().zip(right) {
            sums.iter_mut().zip(row).for_each(|(sum, entry)| *sum += factor * entry);
        }
    }
    product
}

#[cfg(test)]
mod tests {
    use super::orthogonalised;

    #[test]
    fn weak_and_strong_directions_come_out_alike() {
        let [[strong, across], [_, weak]] = orthogonalised([[50.0, 0.0], [0.0, -1.0]]);
        assert!((0.5..2.0).contains(&(strong / -weak)), "{strong} against {weak}");
        assert_eq!(across, 0.0);
        assert_eq!(orthogonalised([[0.0; 2]; 3]), [[0.0; 2]; 3]);
    }
}
