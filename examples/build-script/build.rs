fn main() -> Result<(), levelpack::Error> {
    levelpack::build_script("../../data-samples")
}
