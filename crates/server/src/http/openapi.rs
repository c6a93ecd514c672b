//! How routes describe themselves. Each document is made from the routes that it describes.

use aide::axum::ApiRouter;
use aide::generate::{self, GenContext};
use aide::openapi::{
    Info, MediaType, OpenApi, Operation, RequestBody, Response, SchemaObject, SecurityRequirement,
    SecurityScheme, Server, StatusCode,
};
use aide::operation::{ParamLocation, add_parameters, parameters_from_schema, set_body};
use aide::transform::TransformOperation;
use aide::{OperationInput, OperationOutput};
use axum::Router;
use axum::body::Bytes;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use decant_protocol::Refusal;
use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, Transform};
use schemars::{JsonSchema, Schema};

use super::App;
use super::api::{Body, Caller, FromDevice, Holder, MaybeCaller, Path, Query, Refused};
use super::operator::Operator;

/// One API: where it is, and what its document says of it.
pub(super) struct Api {
    pub prefix: &'static str,
    pub description: &'static str,
    /// Where its token comes from.
    pub token: &'static str,
    /// Whether every route needs that.
    pub guarded: bool,
    pub routes: fn() -> ApiRouter<App>,
}

const TOKEN: &str = "token";

impl Api {
    /// Its routes, and their document at `/openapi.json`.
    pub(super) fn router(&self) -> Router<App> {
        let (router, document) = self.build();
        // As a tree it would hold megabytes.
        let text = serde_json::to_vec(&document).expect("a document has only string keys");
        let answer = ([(CONTENT_TYPE, "application/json")], Bytes::from(text));
        router.route("/openapi.json", get(async move || answer))
    }

    pub(super) fn build(&self) -> (Router<App>, OpenApi) {
        let answers = SchemaSettings::draft2020_12().for_serialize();
        let answers =
            answers.with(|schemas| schemas.definitions_path = "/components/schemas".into());
        generate::in_context(|context| context.schema = answers.into_generator());
        let server = |url: &str| Server { url: url.into(), ..Server::default() };
        let description = Some(self.description.into());
        let mut document = OpenApi {
            info: Info {
                title: "Decant".into(),
                version: "1".into(),
                description,
                ..Info::default()
            },
            // The second is relative to the document, and so holds under any path prefix.
            servers: vec![server(self.prefix), server(".")],
            security: Vec::from_iter(self.guarded.then(token)),
            ..OpenApi::default()
        };
        let scheme = SecurityScheme::Http {
            scheme: "bearer".into(),
            bearer_format: None,
            description: Some(self.token.into()),
            extensions: Default::default(),
        };
        let router = (self.routes)()
            .finish_api_with(&mut document, |api| api.security_scheme(TOKEN, scheme));
        (router, document)
    }
}

/// A route's id, which names it in generated clients, and its summary.
pub(super) fn named(
    id: &'static str,
    summary: &'static str,
) -> impl FnOnce(TransformOperation<'_>) -> TransformOperation<'_> {
    move |operation| operation.id(id).summary(summary)
}

fn token() -> SecurityRequirement {
    [(TOKEN.into(), vec![])].into()
}

/// Written out in place, since a type is read more loosely than it is written.
fn request<T: JsonSchema>() -> Schema {
    let requests = SchemaSettings::draft2020_12().for_deserialize();
    let requests = requests.with(|schemas| schemas.inline_subschemas = true);
    let mut schema = requests.into_generator().subschema_for::<T>();
    RecursiveTransform(state_maximum).transform(&mut schema);
    schema
}

/// Validators don't know this format. A wider integer has no maximum, since reading it saturates.
fn state_maximum(schema: &mut Schema) {
    if schema.get("format").is_some_and(|format| format == "uint32") {
        schema.ensure_object().entry("maximum").or_insert(u32::MAX.into());
    }
}

impl OperationInput for Caller {
    fn operation_input(_: &mut GenContext, operation: &mut Operation) {
        operation.security = vec![token()];
    }
}

impl OperationInput for FromDevice {}

impl OperationInput for Holder {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        Caller::operation_input(context, operation);
    }
}

impl OperationInput for MaybeCaller {
    fn operation_input(_: &mut GenContext, operation: &mut Operation) {
        operation.security = vec![token(), SecurityRequirement::new()];
    }
}

impl OperationInput for Operator {}

impl<T: JsonSchema> OperationInput for Body<T> {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        let schema =
            SchemaObject { json_schema: request::<T>(), example: None, external_docs: None };
        let json = MediaType { schema: Some(schema), ..MediaType::default() };
        let content = [("application/json".into(), json)].into();
        set_body(
            context,
            operation,
            RequestBody { content, required: true, ..RequestBody::default() },
        );
    }
}

impl<T: JsonSchema> OperationInput for Path<T> {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        let parameters = parameters_from_schema(context, request::<T>(), ParamLocation::Path);
        add_parameters(context, operation, parameters);
    }
}

impl<T: JsonSchema> OperationInput for Query<T> {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        // A parameter is left out, and is never null.
        let mut schema = request::<T>();
        let fields = schema.get_mut("properties").and_then(|fields| fields.as_object_mut());
        for field in fields.into_iter().flatten().filter_map(|(_, field)| field.as_object_mut()) {
            field.retain(|keyword, value| keyword != "default" || !value.is_null());
        }
        let parameters = parameters_from_schema(context, schema, ParamLocation::Query);
        add_parameters(context, operation, parameters);
    }
}

impl OperationOutput for Refused {
    type Inner = Refusal;

    fn inferred_responses(context: &mut GenContext, operation: &mut Operation) -> Responses {
        let refusal = axum::Json::<Refusal>::operation_response(context, operation);
        Vec::from_iter(
            refusal.map(|refusal| (None, Response { description: "A refusal".into(), ..refusal })),
        )
    }
}

pub(super) type Responses = Vec<(Option<StatusCode>, Response)>;

/// A response that is made by hand, and is described as a `T` would be.
pub(super) struct Like<T>(axum::response::Response, std::marker::PhantomData<fn() -> T>);

impl<T> Like<T> {
    pub(super) fn new(response: impl axum::response::IntoResponse) -> Self {
        Self(response.into_response(), std::marker::PhantomData)
    }
}

impl<T> axum::response::IntoResponse for Like<T> {
    fn into_response(self) -> axum::response::Response {
        self.0
    }
}

impl<T: OperationOutput> OperationOutput for Like<T> {
    type Inner = T::Inner;

    fn inferred_responses(context: &mut GenContext, operation: &mut Operation) -> Responses {
        T::inferred_responses(context, operation)
    }
}

/// Describes a file of a media type.
pub(super) fn file(media_type: &str, description: &str) -> Responses {
    let content = [(media_type.into(), MediaType::default())].into();
    let response = Response { description: description.into(), content, ..Response::default() };
    vec![(Some(StatusCode::Code(200)), response)]
}
