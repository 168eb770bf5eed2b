//! The plumbing behind the list of screens in `flow.rs`.

/// Declares `Screen`, which names each scene; `State`, which holds any one; and `Leaving`, which holds one with its exit.
macro_rules! screens {
    (holding a game: $($holder:ident),+; others: $($other:ident),+;) => {
        $crate::ui::states::screens!(@all $($holder,)+ $($other),+);

        impl State {
            #[cfg(any(test, feature = "devtools"))]
            pub fn session(&self) -> Option<&$crate::session::Session> {
                match self {
                    $(State::$holder(open) => Some($crate::ui::scene::HoldsGame::session(&open.scene)),)+
                    $(State::$other(_))|+ => None,
                }
            }

            pub fn session_mut(&mut self) -> Option<&mut $crate::session::Session> {
                match self {
                    $(State::$holder(open) => Some($crate::ui::scene::HoldsGame::session_mut(&mut open.scene)),)+
                    $(State::$other(_))|+ => None,
                }
            }

            pub fn into_session(self) -> Option<$crate::session::Session> {
                match self {
                    $(State::$holder(open) => Some($crate::ui::scene::HoldsGame::into_session(open.scene)),)+
                    $(State::$other(_))|+ => None,
                }
            }
        }
    };
    (@all $($scene:ident),+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Screen { $($scene),+ }

        #[cfg(test)]
        impl Screen {
            pub const ALL: &[Screen] = &[$(Screen::$scene),+];
        }

        pub enum State { $($scene(Box<$crate::ui::layer::Open<$scene>>)),+ }

        #[allow(dead_code, reason = "a scene that only goes back is not looked at again")]
        enum Leaving { $($scene(Box<$crate::ui::layer::Open<$scene>>, <$scene as $crate::ui::scene::Scene>::Exit)),+ }

        impl State {
            pub fn screen(&self) -> Screen {
                match self { $(State::$scene(_) => Screen::$scene),+ }
            }

            pub fn layer(&self) -> &dyn $crate::ui::layer::Layer {
                match self { $(State::$scene(open) => &**open),+ }
            }

            pub fn layer_mut(&mut self) -> &mut dyn $crate::ui::layer::Layer {
                match self { $(State::$scene(open) => &mut **open),+ }
            }

            /// The error is a scene that has not asked to leave.
            fn leaving(self) -> Result<Leaving, State> {
                match self {
                    $(State::$scene(mut open) => match open.exit.take() {
                        Some(exit) => Ok(Leaving::$scene(open, exit)),
                        None => Err(State::$scene(open)),
                    }),+
                }
            }
        }

        $(
            impl From<Box<$crate::ui::layer::Open<$scene>>> for State {
                fn from(open: Box<$crate::ui::layer::Open<$scene>>) -> State {
                    State::$scene(open)
                }
            }

            impl From<$scene> for State {
                fn from(scene: $scene) -> State {
                    State::$scene(Box::new($crate::ui::layer::Open::new(scene)))
                }
            }
        )+
    };
}

pub(super) use screens;
