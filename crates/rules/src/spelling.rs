/// Saves a type as the text that it displays and parses, for `#[serde(into, try_from)]`.
#[macro_export]
macro_rules! written_as_text {
    // Debugs it as that text too.
    (debugged: $($name:ty),*) => {$(
        $crate::written_as_text!($name);

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }
    )*};
    ($($name:ty),*) => {$(
        impl From<$name> for String {
            fn from(value: $name) -> String {
                value.to_string()
            }
        }

        impl TryFrom<String> for $name {
            type Error = String;

            fn try_from(text: String) -> Result<Self, String> {
                text.parse()
            }
        }
    )*};
}
