export const services = {
  "database/drop": {
    refused: [
      "psql -c 'DROP TABLE users'",
      "mysql -e'truncate orders'",
      "echo 'delete from users;' | sqlite3 app.db",
      "psql -c 'update users set admin = true'",
      "psql -c 'alter table users drop column name'",
      "psql -c 'delete from users where 1=1'",
      "docker exec db dropdb app",
      "redis-cli -n 2 flushdb",
      "mongosh --eval 'db.users.drop()'",
    ],
    allowed: [
      "psql -c 'DELETE FROM users WHERE id = 1'",
      `psql -c "select 'a; drop table b'"`,
      "psql -c 'alter table users drop constraint a'",
      "sqlite3 /tmp/a.db 'drop table a'",
      "redis-cli get flushall",
      "mongosh --eval 'db.users.deleteMany({ old: true })'",
    ],
  },
  "database/reset": {
    refused: [
      "npx prisma migrate reset",
      "bin/rails db:reset",
      "php artisan migrate:fresh",
      "uv run manage.py flush",
      "alembic downgrade base",
      "dotnet ef database drop",
    ],
    allowed: [
      "npx prisma migrate dev",
      "RAILS_ENV=test bin/rails db:reset",
      "php artisan migrate",
      "alembic downgrade -1",
    ],
  },
  "cloud/delete": {
    refused: [
      "terraform destroy",
      "terragrunt run-all destroy",
      "aws --region eu-west-1 s3 rb s3://a",
      "aws s3 sync dist s3://a --delete",
      "gcloud sql instances delete a",
      "az group delete -n a",
      "gh repo delete a/b",
    ],
    allowed: [
      "terraform plan -destroy",
      "aws s3 ls s3://a/delete",
      "aws s3 sync dist s3://a",
      "az group show -n delete",
      "gh pr merge --delete-branch",
    ],
  },
  "cloud/cluster": {
    refused: [
      "kubectl delete namespace prod",
      "kubectl -n a delete pod b --dry-run=none",
      "helm -n a uninstall b",
      "kind delete cluster",
    ],
    allowed: [
      "kubectl get pods",
      "kubectl -n delete get pods",
      "kubectl auth can-i delete pods",
      "helm uninstall a --dry-run",
    ],
  },
  "cloud/volumes": {
    refused: [
      "docker compose down -v",
      "docker-compose -f a.yml down --volumes",
      "podman volume prune",
      "docker system prune --volumes",
    ],
    allowed: ["docker compose down", "docker volume ls", "docker run -v a:/b image", "docker image prune"],
  },
};
