/// Many short lists in one allocation.
#[derive(Clone, Default)]
pub struct Lists<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy + Default> Lists<T> {
    /// `count` lists from pairs of a list's number and an item. Each list keeps its items' order.
    #[inline]
    pub fn new(count: usize, entries: impl Iterator<Item = (u16, T)> + Clone) -> Self {
        // One place for the end of the last list, and one for the late start that is explained below.
        let mut starts = vec![0u32; count + 2];
        entries.clone().for_each(|(list, _)| starts[usize::from(list) + 2] += 1);
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        // Each list's start stands one place late, and moves up to the next list's start as the list fills.
        let mut items = vec![T::default(); total as usize];
        entries.for_each(|(list, item)| {
            let next = &mut starts[usize::from(list) + 1];
            items[*next as usize] = item;
            *next += 1;
        });
        starts.pop();
        Self { starts, items }
    }

    /// Each list in turn.
    #[inline]
    pub fn each(&self) -> impl Iterator<Item = &[T]> {
        self.starts.array_windows().map(|&[start, end]| &self.items[start as usize..end as usize])
    }

    /// The lists one after another.
    pub fn all(&self) -> &[T] {
        &self.items
    }

    #[inline]
    pub fn of(&self, list: u16) -> &[T] {
        let list = usize::from(list);
        &self.items[self.starts[list] as usize..self.starts[list + 1] as usize]
    }
}
