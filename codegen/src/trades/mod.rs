//! Trade tables.

use mobkiln_facts::ItemId;
use proc_macro2::TokenStream;
use quote::quote;

use crate::context::Cx;
use crate::emit::{float, int, name_by_values, option, rust};
use crate::json::{Node, Object};
use crate::loot::{loot_item, steps, steps_outline};
use crate::{Code, fields};

/// How often a trade can be made between restocks, unless it says.
const DEFAULT_MAX_USES: i32 = 7;

/// Lowers every trade table.
pub(crate) fn lower(cx: &mut Cx<'_>) {
    let mut tables = Vec::new();
    for file in cx.trade_tables.files.clone() {
        cx.enter_file_module("trade", &cx.trade_tables.key(file.path()), file);
        let tiers =
            file.json().and_then(|root| Table { cx, trades: 0 }.tiers(root)).unwrap_or_default();
        let source = crate::emit::source(file);
        let value = quote!(TradeTableDef { source: #source, tiers: &[#(#tiers),*] });
        tables.push(cx.define_static("table", None, quote!(TradeTableDef), value));
    }
    cx.registry_field("trade_tables", quote!(&[#(&#tables),*]));
}

fn list(node: Option<Node<'_>>) -> impl Iterator<Item = Node<'_>> {
    node.into_iter().flat_map(Node::list)
}

/// One table being lowered.
struct Table<'c, 'a> {
    cx: &'c mut Cx<'a>,
    /// How many trades it has had so far.
    trades: u32,
}

impl Table<'_, '_> {
    fn tiers(&mut self, root: Node<'_>) -> Option<Vec<TokenStream>> {
        let mut object = root.object()?;
        let tiers = list(object.get("tiers"))
            .zip(0..)
            .filter_map(|(node, index)| self.tier(node, index))
            .collect();
        object.ignore(&["format_version"]);
        object.finish();
        Some(tiers)
    }

    fn tier(&mut self, node: Node<'_>, index: i32) -> Option<TokenStream> {
        let mut object = node.object()?;
        let exp = int(object.get("total_exp_required").and_then(Node::i32).unwrap_or(index));
        let groups: Vec<_> = match (object.get("groups"), object.get("trades")) {
            (None, trades) => vec![self.group_of(trades, None)],
            (groups, trades) => {
                if let Some(trades) = trades.filter(|trades| trades.list().len() > 0) {
                    trades.warn_key(
                        Code::UnknownField,
                        "`trades` is ignored in a tier that has `groups`",
                    );
                }
                list(groups).filter_map(|group| self.group(group)).collect()
            }
        };
        object.finish();
        Some(
            rust!(self.cx => rt::trade::TradeTier { total_exp_required: #exp, groups: &[#(#groups),*] }),
        )
    }

    fn group(&mut self, node: Node<'_>) -> Option<TokenStream> {
        let mut object = node.object()?;
        let num_to_select =
            object.get("num_to_select").and_then(Node::i32).filter(|&count| count > 0);
        let group = self.group_of(object.require("trades"), num_to_select);
        object.finish();
        Some(group)
    }

    fn group_of(&mut self, trades: Option<Node<'_>>, num_to_select: Option<i32>) -> TokenStream {
        let num_to_select = option(num_to_select.map(int));
        let trades: Vec<_> = list(trades).filter_map(|trade| self.trade(trade)).collect();
        rust!(self.cx => rt::trade::TradeGroup { num_to_select: #num_to_select, trades: &[#(#trades),*] })
    }

    /// A trade. One that lacks anything that it wants or gives is left out.
    fn trade(&mut self, node: Node<'_>) -> Option<TokenStream> {
        let mut object = node.object()?;
        let [wants, gives] = ["wants", "gives"].map(|side| self.side(object.require(side)?));
        let mut count =
            |key| int(object.get(key).and_then(|it| it.i32_within(0, i32::MAX)).unwrap_or(1));
        let (weight, trader_exp) = (count("weight"), count("trader_exp"));
        let max_uses = object.get("max_uses").and_then(Node::i32).unwrap_or(DEFAULT_MAX_USES);
        let max_uses = option((max_uses >= 0).then(|| int(max_uses)));
        let reward_exp = object.get("reward_exp").and_then(Node::bool).unwrap_or(true);
        object.finish();
        let (wants, gives, index, line) =
            (wants?, gives?, int(self.trades), int(self.cx.line(node)));
        self.trades += 1;
        Some(rust!(self.cx => rt::trade::Trade {
            index: #index,
            line: #line,
            weight: #weight,
            wants: #wants,
            gives: #gives,
            max_uses: #max_uses,
            trader_exp: #trader_exp,
            reward_exp: #reward_exp
        }))
    }

    /// What a trade wants, or what it gives.
    fn side(&mut self, node: Node<'_>) -> Option<TokenStream> {
        let slots: Vec<_> = node.list().map(|slot| self.choices(slot)).collect();
        if slots.is_empty() {
            return node.expected("at least one item");
        }
        let slots: Vec<_> = slots.into_iter().collect::<Option<_>>()?;
        let ty = rust!(self.cx => &[&[rt::trade::TradeItem]]);
        let value = rust!(self.cx => &[#(#slots),*]);
        Some(self.cx.share("goods", || name_by_values(node), ty, value))
    }

    fn choices(&mut self, node: Node<'_>) -> Option<TokenStream> {
        let mut object = node.object()?;
        let items: Vec<_> = match object.get("choice") {
            Some(choices) if choices.list().len() == 0 => {
                return choices.expected("at least one item");
            }
            Some(choices) => {
                object.finish();
                choices.list().filter_map(|choice| self.item(choice.object()?)).collect()
            }
            None => self.item(object).into_iter().collect(),
        };
        (!items.is_empty()).then(|| rust!(self.cx => &[#(#items),*]))
    }

    fn item(&mut self, mut object: Object<'_>) -> Option<TokenStream> {
        let cx = &mut *self.cx;
        let name = object.require("item").and_then(|name| cx.item_name(name));
        let (least, most) = object.get("quantity").and_then(Node::int_range).unwrap_or((1, 1));
        let [min, max] = [least, most].map(|end| int(end.max(1)));
        let price_multiplier =
            float(object.get("price_multiplier").and_then(Node::f32).unwrap_or(0.0));
        let filters =
            option(object.get("filters").and_then(|it| (fields::leaf("Filter")?.lower)(cx, it)));
        let steps = steps(cx, object.get("functions"));
        object.finish();
        let name = name.filter(|name| name.id != ItemId::AIR)?;
        if !cx.is_emitting() {
            return Some(cx.nothing());
        }
        let item = loot_item(cx, name, &steps);
        let steps = steps_outline(cx, &steps);
        Some(quote!(rt::trade::TradeItem {
            item: #item,
            quantity: IntRange { min: #min, max: #max },
            price_multiplier: #price_multiplier,
            filters: #filters,
            steps: #steps
        }))
    }
}
