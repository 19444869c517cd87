//! Walking through a post.
