//! When an answer was handed in, as far as a form's or a page's timestamp tells.

use std::cmp::Ordering;

#[derive(Clone)]
pub(super) struct Time {
    /// As written: the year is first or last.
    date: [u32; 3],
    /// Hours of 24, minutes, seconds and their fraction.
    clock: [u32; 4],
    /// Whatever follows, such as `GMT+1`.
    zone: String,
}

impl Time {
    /// Reads `2026-12-01T09:00:00Z`, `2026/12/01 9:00:00 PM GMT+1`, `1.12.2026 21:00`,
    /// `1 December 2026 9:00 PM` and the like.
    pub(super) fn read(cell: &str) -> Option<Self> {
        let cell = cell.to_lowercase().replace(". m", "m").replace(".m", "m");
        let cell = with_month_as_number(&cell).unwrap_or(cell);
        let (date, rest) = cell.split_once([' ', 't']).unwrap_or((&cell, "0"));
        let rest = rest.trim_start();
        let end = rest.find(|ch: char| !ch.is_ascii_digit() && !":.".contains(ch));
        let (clock, rest) = rest.split_at(end.unwrap_or(rest.len()));
        let date = numbers(date.trim_end_matches(','))?.try_into().ok()?;
        let mut clock = numbers(clock)?;
        clock.resize(4, 0);
        let zone = match rest.trim_start().split_at_checked(2) {
            Some((half @ ("am" | "pm"), zone)) => {
                clock[0] = clock[0] % 12 + if half == "pm" { 12 } else { 0 };
                zone
            }
            _ => rest,
        };
        Some(Self {
            date,
            clock: clock.try_into().ok()?,
            zone: zone.trim_start_matches(['.', ' ']).to_owned(),
        })
    }

    /// `None` if the zones differ, or if it matters whether 1/12 is in January or December.
    pub(super) fn compare(&self, other: &Self) -> Option<Ordering> {
        let readings = self.dates().into_iter().zip(other.dates());
        let mut orders = readings
            .filter_map(|(own, others)| Some((own?, self.clock).cmp(&(others?, other.clock))));
        let order = orders.next().filter(|_| self.zone == other.zone)?;
        orders.all(|other| other == order).then_some(order)
    }

    /// The year, month and day: if the day is written before the month, and if after.
    fn dates(&self) -> [Option<[u32; 3]>; 2] {
        let dates = match self.date {
            [year, month, day] if year > 31 => [[year, month, day]; 2],
            [first, second, year] => [[year, second, first], [year, first, second]],
        };
        dates.map(|date| (date[1] <= 12).then_some(date))
    }
}

/// Turns `1 december 2026 9:00` into `2026-12-1 9:00`.
fn with_month_as_number(cell: &str) -> Option<String> {
    const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec";
    let [day, month, year, clock @ ..] = &Vec::from_iter(cell.split_whitespace())[..] else {
        return None;
    };
    let month = MONTHS.split(' ').position(|start| month.starts_with(start))? + 1;
    Some(
        format!("{}-{month}-{day} {}", year.trim_end_matches(','), clock.join(" "))
            .trim_end()
            .to_owned(),
    )
}

fn numbers(text: &str) -> Option<Vec<u32>> {
    text.split(['-', '/', '.', ':']).map(|number| number.parse().ok()).collect()
}
