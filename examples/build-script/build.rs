fn main() -> Result<(), levelpack::diagnostics::Diagnostics> {
    levelpack::build_script("../../data-samples").map(drop)
}
