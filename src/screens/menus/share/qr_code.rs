//! A link as a QR code.

use glam::{Vec2, vec2};

use crate::scene::{Color, NewNode, NodeId, Rect, Role};
use crate::ui::Ui;

/// A longer link would make modules of under three points on a phone.
const LONGEST_LINK: usize = 600;
/// The light modules that a scanner needs on each side.
const QUIET_ZONE: i32 = 4;

pub struct QrCode(qrcodegen::QrCode);

impl QrCode {
    /// `None` if the link is too long to scan from a screen.
    pub fn of(link: &str) -> Option<Self> {
        if link.len() > LONGEST_LINK {
            return None;
        }
        // A screen is neither creased nor dirty, so larger modules help more than more correction would.
        qrcodegen::QrCode::encode_binary(link.as_bytes(), qrcodegen::QrCodeEcc::Low).ok().map(Self)
    }

    /// Along one side.
    pub fn modules(&self) -> i32 {
        self.0.size()
    }

    /// Dark on white in every theme, and in whole pixels, since that is what scanners read.
    pub fn draw(&self, square: Rect, ui: &mut Ui) {
        if ui.canvas.tree.is_described {
            let name = ui.translate("share-qr-code");
            ui.canvas.add_node(NewNode::new(NodeId::new("qr-code"), Role::Figure, square).name(&name));
        }
        let dark = ui.theme().shade;
        let canvas = &mut ui.canvas;
        let size = self.modules();
        let pixels = (square.width() * canvas.scale() / (size + 2 * QUIET_ZONE) as f32).floor().max(1.0);
        let module = pixels / canvas.scale();
        let corner = square.center() - module * size as f32 / 2.0;
        let corner = vec2(canvas.snap(corner.x), canvas.snap(corner.y));
        canvas.panel(square, 2.0 * module, Color::WHITE);
        for y in 0..size {
            let mut x = 0;
            while x < size {
                let run = (x..size).take_while(|x| self.0.get_module(*x, y)).count() as i32;
                if run > 0 {
                    let min = corner + module * vec2(x as f32, y as f32);
                    canvas.fill(Rect { min, max: min + module * Vec2::new(run as f32, 1.0) }, dark);
                }
                x += run + 1;
            }
        }
    }
}
