export const privilege = {
  "privilege/elevate": {
    refused: [
      "sudo systemctl restart nginx",
      "/usr/bin/sudo -u postgres psql",
      "timeout 5 doas reboot",
      "su -c 'service x stop' root",
    ],
    allowed: ["grep -rn sudo docs", "command -v sudo", "sudo --version"],
  },
  "privilege/accounts": {
    refused: ["passwd", "usermod -aG docker dev"],
    allowed: ["cat /etc/passwd", "getent passwd dev"],
  },
  "privilege/world-writable": {
    refused: ["chmod 777 dist", "chmod -R 0777 dist", "chmod a+rwx dist"],
    allowed: ["chmod 755 dist", "chmod +x 777"],
  },
  "privilege/recursive-chown": {
    refused: ["chown -R dev dist", "chgrp --recursive staff dist"],
    allowed: ["chown dev dist/app.js"],
  },
  "privilege/system-settings": {
    refused: [
      "echo '127.0.0.1 app' >> /etc/hosts",
      "cp nginx.conf /etc/nginx/",
      "cd /etc && sed -i s/a/b/ hosts",
      "rm /etc/motd",
    ],
    allowed: ["cat /etc/hosts", "cp /etc/hosts .", "echo x > etc/hosts"],
  },
};
