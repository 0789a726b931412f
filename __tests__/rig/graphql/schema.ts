/** An excerpt of GitHub's schema. A query that strays from it fails, as a malformed one would there. */
export const SCHEMA = `
  scalar DateTime
  scalar GitObjectID
  enum PullRequestMergeMethod { MERGE REBASE SQUASH }

  type Query { repository(followRenames: Boolean = true, name: String!, owner: String!): Repository }
  type Repository { autoMergeAllowed: Boolean!, ref(qualifiedName: String!): Ref }
  type Ref { name: String!, refUpdateRule: RefUpdateRule }
  type RefUpdateRule { requiredApprovingReviewCount: Int, requiresSignatures: Boolean!, viewerCanPush: Boolean! }

  type Mutation {
    enablePullRequestAutoMerge(input: EnablePullRequestAutoMergeInput!): EnablePullRequestAutoMergePayload
  }
  input EnablePullRequestAutoMergeInput {
    authorEmail: String
    clientMutationId: String
    commitBody: String
    commitHeadline: String
    expectedHeadOid: GitObjectID
    mergeMethod: PullRequestMergeMethod = MERGE
    pullRequestId: ID!
  }
  type EnablePullRequestAutoMergePayload { clientMutationId: String, pullRequest: PullRequest }
  type PullRequest { autoMergeRequest: AutoMergeRequest, id: ID!, number: Int! }
  type AutoMergeRequest { enabledAt: DateTime, mergeMethod: PullRequestMergeMethod! }
`;
