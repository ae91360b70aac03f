//! The forms that take a player's own answer to a question.

use super::Asking;
use crate::commands::{FormInput, NameFor, Press};
use crate::i18n::t;
use crate::rules::{Refusal, SetupStep, StaleReason};
use crate::values::Id;
use crate::view::controls::forms::{self, field};
use crate::view::reply::message::FormField;
use crate::view::{Form, RenderContext};

pub fn form(cx: &RenderContext<'_>, asked: Id) -> Result<Form, Refusal> {
    let name = |label| field(FormInput::Name, label, String::new());
    let text = |label| FormField { long: true, ..field(FormInput::Text, label, String::new()) };
    let step = &Asking::still(cx, asked)?.guide.step;
    let (title, fields) = match step {
        SetupStep::Truth { topic, .. } => {
            let title =
                cx.library.truth_topic(topic).map_or_else(|| t!(setup_truths_title), |topic| topic.name.clone());
            (title, vec![text(t!(setup_form_truth))])
        }
        SetupStep::Name { .. } => (t!(setup_name_title), vec![name(t!(setup_form_name))]),
        SetupStep::Bond { .. } => (t!(form_bond_title), vec![name(t!(form_bond))]),
        SetupStep::Vow(_) => (t!(setup_vow_title), vec![name(t!(form_vow))]),
        SetupStep::Incident { problem, vow } => {
            let problem = FormField { value: Some(problem.to_string()), ..text(t!(setup_form_problem)) };
            (t!(setup_incident_title), vec![problem, FormField { value: Some(vow.to_string()), ..name(t!(form_vow)) }])
        }
        SetupStep::Truths(_) | SetupStep::Stats { .. } | SetupStep::Asset(_) => {
            return Err(Refusal::Stale(StaleReason::Setup));
        }
    };
    let subject = matches!(step, SetupStep::Bond { .. }).then_some(NameFor::Bond);
    Ok(forms::form(title, Press::WriteSetup(asked).only_for(cx.actor), fields).asking_for(subject))
}
