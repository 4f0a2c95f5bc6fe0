//! The bookmarks that a viewer lists beside the pages.

use pdf_writer::{Pdf, Ref, TextStr};

use crate::draw::scene::Bookmark;

/// Writes the list under `root`. Each bookmark comes with its page, and the first is not nested.
pub(super) fn write(bookmarks: &[(Bookmark, Ref)], root: Ref, pdf: &mut Pdf, next: &mut Ref) {
    let items = Vec::from_iter(bookmarks.iter().map(|(mark, page)| Item {
        id: next.bump(),
        mark,
        page: *page,
    }));
    let families = Vec::from_iter(items.chunk_by(|_, item| item.mark.is_nested));
    if let (Some(first), Some(last)) = (families.first(), families.last()) {
        pdf.outline(root).first(first[0].id).last(last[0].id).count(families.len() as i32);
    }
    write_siblings(&families, root, pdf);
}

struct Item<'a> {
    id: Ref,
    mark: &'a Bookmark,
    page: Ref,
}

/// A family is an item, and then its children.
fn write_siblings(families: &[&[Item<'_>]], parent: Ref, pdf: &mut Pdf) {
    for (index, family) in families.iter().enumerate() {
        let (own, children) = (&family[0], &family[1..]);
        let mut item = pdf.outline_item(own.id);
        item.parent(parent).title(TextStr(&own.mark.title)).dest().page(own.page).fit();
        if let Some(previous) = families[..index].last() {
            item.prev(previous[0].id);
        }
        if let Some(next) = families.get(index + 1) {
            item.next(next[0].id);
        }
        if let (Some(first), Some(last)) = (children.first(), children.last()) {
            // A negative count starts it folded.
            item.first(first.id).last(last.id).count(-(children.len() as i32));
        }
        drop(item);
        write_siblings(&Vec::from_iter(children.chunks(1)), own.id, pdf);
    }
}
