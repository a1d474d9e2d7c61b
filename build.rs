fn main() {
    // `include_dir` notices an edited file, but not an added one.
    println!("cargo::rerun-if-changed=content");
}
