import { DOCKER_VALUED, KUBECTL_VALUED } from "../programs/remote.js";
import { ANYWHERE, firstHarm, type Rule } from "./rule.js";
import { matchesVendor, type Vendor } from "./vendors.js";

let tables: Record<"resources" | "clusters" | "volumes", Vendor[]> | undefined;

function vendors(): NonNullable<typeof tables> {
  const docker = { programs: "docker podman nerdctl docker-compose podman-compose", valued: DOCKER_VALUED };
  const terraform = "terraform tofu terragrunt";
  return (tables ??= {
    resources: [
      { programs: terraform, verbs: /^((run-all|run) )?destroy\b|^(state rm|workspace delete)\b/ },
      { programs: terraform, verbs: /^((run-all|run) )?apply\b/, words: /(^| )--?destroy\b/ },
      { programs: "pulumi", valued: "-C --cwd -s --stack", verbs: /^(destroy|down|stack rm|state delete)\b/ },
      {
        programs: "cdk aws-cdk cdktf sam serverless sls sst copilot amplify azd eb",
        verbs: /^(\w+ )?(destroy|delete|remove|down|terminate)( |$)/,
      },
      {
        programs: "aws awslocal",
        valued: "--profile --region --endpoint-url --output --query",
        verbs:
          /^\S+ ((batch-)?delete|terminate|deregister|purge|schedule-key-deletion|close-account)\b(?!-(message|tags)\b)|^s3 r[mb]\b/,
      },
      {
        programs: "aws",
        words: /\bs3 sync .*s3:\S+ .*--delete|\bs3 sync .*--delete.* s3:\S+$|\bs3 sync \S+ s3:\S+ --delete/,
      },
      {
        programs: "gcloud az doctl hcloud linode-cli scw oci ibmcloud openstack vultr-cli civo",
        valued: "-n --name --filter --query --format",
        verbs: /(^| )(delete(-batch)?|destroy|terminate|purge|rm)( |$)/,
        unless: /^(config|configure|extension|components) /,
      },
      { programs: "gcloud", words: /--delete-unmatched-destination-objects/ },
      { programs: "gsutil s3cmd s5cmd mc mcli", verbs: /^(rm|rb|del)\b/ },
      { programs: "gsutil", words: /\brsync .*-\w*d\b/ },
      { programs: "rclone", verbs: /^(purge|delete|sync \S+) \S+:/ },
      {
        programs: "rsync",
        valued: "-e --rsh --exclude --include -f --filter",
        verbs: / [^/\s]{2,}:\S*$/,
        words: /(^| )--del/,
        unless: /(^| )-[a-zA-Z]*n/,
      },
      { programs: "vagrant", verbs: /^destroy\b/ },
      { programs: "vault", verbs: /^(secrets disable|kv (destroy|metadata delete))\b/ },
      { programs: "fly flyctl", verbs: /^(\S+ )?(destroy|delete)\b|^(vol\w*|machines?|apps) (rm|remove)\b/ },
      { programs: "heroku", verbs: /^(\S+:)?(destroy|delete)\b/ },
      { programs: "vercel", verbs: /^(\w+ )?(rm|remove)\b/ },
      { programs: "netlify ntl firebase", verbs: /^\S+:(delete|remove|destroy|disable)\b/ },
      {
        programs: "wrangler railway supabase neonctl neon pscale turso render atlas",
        verbs: /^(\S+ ){0,2}(delete|destroy)\b/,
      },
      { programs: "railway", verbs: /^down\b/ },
      {
        programs: "gh glab",
        valued: "-R --repo",
        verbs: /^(repo|release|secret|project|issue|gist|codespace) delete\b/,
      },
      { programs: "gh glab", verbs: /^api\b/, words: /(-X|--method)[ =]?DELETE\b/i },
      { programs: "gh", verbs: /^repo sync\b/, words: /--force\b/ },
      { programs: "npm pnpm", verbs: /^unpublish\b/ },
    ],
    clusters: [
      { programs: "kubectl oc k microk8s k3s", valued: KUBECTL_VALUED, verbs: /^(kubectl )?(delete|drain)\b/ },
      {
        programs: "kubectl oc",
        valued: KUBECTL_VALUED,
        verbs: /^(apply|replace)\b/,
        words: /(^| )--(prune|force)( |$)/,
      },
      {
        programs: "helm",
        valued: "-n --namespace --kube-context --kubeconfig",
        verbs: /^(uninstall|delete|del|un)( |$)/,
      },
      { programs: "helmfile", valued: "-e --environment -f --file", verbs: /^(destroy|delete)\b/ },
      {
        programs: "eksctl kops kind minikube k3d argocd flux velero skaffold istioctl",
        verbs: /^(\w+ )?(delete|uninstall)\b/,
      },
      { programs: "kubeadm", verbs: /^reset\b/ },
      { programs: "nomad", verbs: /^(job )?stop\b/, words: /-purge\b/ },
      { ...docker, verbs: /^(stack|service) (rm|remove|down)\b/ },
    ],
    volumes: [
      { ...docker, verbs: /^(volume (rm|remove|prune)|system reset)\b/ },
      { ...docker, verbs: /^system prune\b/, words: /--volumes\b/ },
      { ...docker, valued: `${DOCKER_VALUED} -f`, verbs: /^(compose )?down\b/, words: /(^| )(-v|--volumes?)( |$)/ },
    ],
  });
}

export const cloudRules: Rule[] = [
  {
    id: "cloud/delete",
    level: "ask",
    summary: "Deleting cloud resources, stacks, buckets, hosted apps or repositories.",
    title: "Deletes cloud resources",
    reaches: ANYWHERE,
    actions: [
      "Show the user what would go, as `terraform plan -destroy` or `aws s3 rm s3://bucket/path --dryrun` does.",
    ],
    check: ({ runs }) =>
      firstHarm(
        runs,
        (run) =>
          matchesVendor(run, vendors().resources) && "deletes hosted resources, which nothing here can bring back",
      ),
  },
  {
    id: "cloud/cluster",
    level: "ask",
    summary: "Deleting a cluster, or a release or objects in one, or draining a node.",
    title: "Deletes from a cluster",
    reaches: ANYWHERE,
    actions: ["Show the user what would go, as `kubectl delete pod name --dry-run=client` does."],
    check: ({ runs }) =>
      firstHarm(runs, (run) => matchesVendor(run, vendors().clusters) && "removes what is running in a cluster"),
  },
  {
    id: "cloud/volumes",
    level: "ask",
    summary: "Deleting container volumes, where databases keep their data.",
    title: "Deletes container volumes",
    reaches: ANYWHERE,
    actions: ["Stop the containers and keep their data with `docker compose down`."],
    check: ({ runs }) =>
      firstHarm(runs, (run) => matchesVendor(run, vendors().volumes) && "deletes volumes and the data in them"),
  },
];
