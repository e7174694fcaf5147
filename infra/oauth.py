"""The Cognito user pool that an Alexa+ add-on signs in with."""

from collections.abc import Sequence

from aws_cdk import CfnOutput, Stack
from aws_cdk import aws_cognito as cognito
from constructs import Construct

from ambient.handlers.mcp.oauth import SCOPE_PREFIX
from ambient.services.settings import Setting
from ambient.services.tokens import Right


class OAuth(Construct):
    def __init__(self, scope: Construct, name: str, callbacks: Sequence[str]) -> None:
        super().__init__(scope, name)
        # A user's name is their household, so only the operator may make one.
        pool = cognito.UserPool(
            self,
            "Users",
            self_sign_up_enabled=False,
            account_recovery=cognito.AccountRecovery.NONE,
            password_policy=cognito.PasswordPolicy(
                min_length=12, require_digits=True, require_symbols=True, require_uppercase=True
            ),
        )
        prefix = cognito.CognitoDomainOptions(domain_prefix=f"ambient-{Stack.of(self).account}")
        pages = pool.add_domain("Pages", cognito_domain=prefix)
        rights = {
            each: cognito.ResourceServerScope(scope_name=each.value, scope_description=each.value)
            for each in Right
        }
        server = pool.add_resource_server("Mcp", identifier=SCOPE_PREFIX, scopes=[*rights.values()])
        scopes = {each: cognito.OAuthScope.resource_server(server, rights[each]) for each in Right}
        flows = {
            "UserClient": cognito.OAuthSettings(
                flows=cognito.OAuthFlows(authorization_code_grant=True),
                scopes=[*scopes.values()],
                callback_urls=callbacks,
            ),
            "ServiceClient": cognito.OAuthSettings(
                flows=cognito.OAuthFlows(client_credentials=True), scopes=[scopes[Right.CALLS]]
            ),
        }
        clients = {
            label: pool.add_client(label, generate_secret=True, o_auth=flow).user_pool_client_id
            for label, flow in flows.items()
        }
        for label, value in {"UserPool": pool.user_pool_id, **clients}.items():
            CfnOutput(Stack.of(self), label, value=value)
        self.settings = {
            Setting.OAUTH_ISSUER: pool.user_pool_provider_url,
            Setting.OAUTH_URL: pages.base_url(),
            Setting.OAUTH_CLIENTS: ",".join(clients.values()),
        }
