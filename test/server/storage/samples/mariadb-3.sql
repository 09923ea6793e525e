SET FOREIGN_KEY_CHECKS = 0;
CREATE TABLE `bans` (
  `guest_id` varchar(32) NOT NULL,
  `banned_at` bigint(20) NOT NULL,
  PRIMARY KEY (`guest_id`),
  CONSTRAINT `bans_guest` FOREIGN KEY (`guest_id`) REFERENCES `guests` (`id`) ON DELETE CASCADE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `bans` VALUES
('755d81f248d709f297d47de97f134ec4',1798748333476);
CREATE TABLE `claims` (
  `guest_id` varchar(32) NOT NULL,
  `replay_hash` varchar(64) NOT NULL,
  `claimed_at` bigint(20) NOT NULL,
  PRIMARY KEY (`replay_hash`),
  KEY `claims_guest` (`guest_id`),
  CONSTRAINT `claims_guest` FOREIGN KEY (`guest_id`) REFERENCES `guests` (`id`) ON DELETE CASCADE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `claims` VALUES
('90d8b2f5195fda5e41e12b4f4505140c','0000000000000000000000000000000000000000000000000000000000000000',1798215603042),
('755d81f248d709f297d47de97f134ec4','game',1798748333466);
CREATE TABLE `fingerprints` (
  `guest_id` varchar(32) NOT NULL,
  `seed_hash` varchar(64) NOT NULL,
  `claimed_at` bigint(20) NOT NULL,
  `replay_hash` varchar(64) NOT NULL,
  `sample` text NOT NULL,
  PRIMARY KEY (`seed_hash`,`claimed_at`,`replay_hash`),
  KEY `fingerprints_guest` (`guest_id`),
  CONSTRAINT `fingerprints_guest` FOREIGN KEY (`guest_id`) REFERENCES `guests` (`id`) ON DELETE CASCADE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `fingerprints` VALUES
('755d81f248d709f297d47de97f134ec4','seed',1798748333466,'game','0000000a,0000000b,0000000c');
CREATE TABLE `guests` (
  `id` varchar(32) NOT NULL,
  `name` varchar(60) NOT NULL,
  `recovery_hash` varchar(64) NOT NULL,
  `created_at` bigint(20) NOT NULL,
  `changed_at` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `recovery_hash` (`recovery_hash`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `guests` VALUES
('755d81f248d709f297d47de97f134ec4','Eudes','bdad5e7d4f695e840dd3af85711ce20ad3ad9deb851749a1d338b633e35ee29e',1798215602804,1798748333478),
('90d8b2f5195fda5e41e12b4f4505140c','Aliénor','ec05ff474779fabfe12a63f8e48fc38bf1e94f646cbc858078a87bce564e2ba5',1798215602735,1798748333447);
CREATE TABLE `kysely_migration` (
  `name` varchar(255) NOT NULL,
  `timestamp` varchar(255) NOT NULL,
  PRIMARY KEY (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=latin1 COLLATE=latin1_swedish_ci;
INSERT INTO `kysely_migration` VALUES
('0001-guests-saves-standings','2026-12-25T16:20:02.687Z'),
('0002-rooms','2026-12-31T20:18:53.272Z'),
('0003-moderation-fingerprints','2026-12-31T20:18:53.401Z');
CREATE TABLE `kysely_migration_lock` (
  `id` varchar(255) NOT NULL,
  `is_locked` int(11) NOT NULL DEFAULT 0,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=latin1 COLLATE=latin1_swedish_ci;
INSERT INTO `kysely_migration_lock` VALUES
('migration_lock',0);
CREATE TABLE `name_locks` (
  `guest_id` varchar(32) NOT NULL,
  `locked_until` bigint(20) NOT NULL,
  PRIMARY KEY (`guest_id`),
  CONSTRAINT `name_locks_guest` FOREIGN KEY (`guest_id`) REFERENCES `guests` (`id`) ON DELETE CASCADE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `name_locks` VALUES
('90d8b2f5195fda5e41e12b4f4505140c',4102444800000);
CREATE TABLE `results` (
  `guest_id` varchar(32) NOT NULL,
  `match_hash` varchar(64) NOT NULL,
  `rating` int(11) NOT NULL,
  `gain` int(11) NOT NULL,
  `settled_at` bigint(20) NOT NULL,
  PRIMARY KEY (`match_hash`,`guest_id`),
  KEY `results_guest` (`guest_id`),
  CONSTRAINT `results_guest` FOREIGN KEY (`guest_id`) REFERENCES `guests` (`id`) ON DELETE CASCADE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `results` VALUES
('755d81f248d709f297d47de97f134ec4','4945a70fa7f9c13fe1931a3372ac5798140d42eba74d0dd805a4a216ed3a8142',984,-16,1798215602986),
('90d8b2f5195fda5e41e12b4f4505140c','4945a70fa7f9c13fe1931a3372ac5798140d42eba74d0dd805a4a216ed3a8142',1016,16,1798215602965);
CREATE TABLE `room_log` (
  `room_id` varchar(64) NOT NULL,
  `position` int(11) NOT NULL,
  `text` longtext NOT NULL,
  PRIMARY KEY (`room_id`,`position`),
  CONSTRAINT `room_log_room` FOREIGN KEY (`room_id`) REFERENCES `rooms` (`id`) ON DELETE CASCADE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
CREATE TABLE `rooms` (
  `id` varchar(64) NOT NULL,
  `lease` varchar(32) NOT NULL,
  `leased_until` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `lease` (`lease`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
CREATE TABLE `saves` (
  `guest_id` varchar(32) NOT NULL,
  `id` varchar(32) NOT NULL,
  `mode` varchar(32) NOT NULL,
  `slot` varchar(250) NOT NULL,
  `saved_at` bigint(20) NOT NULL,
  `size` int(11) NOT NULL,
  `text` longtext NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `saves_by_guest` (`guest_id`,`id`),
  CONSTRAINT `saves_guest` FOREIGN KEY (`guest_id`) REFERENCES `guests` (`id`) ON DELETE CASCADE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `saves` VALUES
('90d8b2f5195fda5e41e12b4f4505140c','88ae5e913dc1d74ddcc132eac46cf915','conquest','auto',1798215602873,20,'{\"castle\":\"Le Gué\"}');
CREATE TABLE `standings` (
  `guest_id` varchar(32) NOT NULL,
  `board` varchar(16) NOT NULL,
  `day` varchar(10) NOT NULL,
  `score` int(11) NOT NULL,
  `reached_at` bigint(20) NOT NULL,
  PRIMARY KEY (`board`,`day`,`guest_id`),
  UNIQUE KEY `standings_by_score` (`board`,`day`,`score`,`reached_at`,`guest_id`),
  KEY `standings_guest` (`guest_id`),
  CONSTRAINT `standings_guest` FOREIGN KEY (`guest_id`) REFERENCES `guests` (`id`) ON DELETE CASCADE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `standings` VALUES
('90d8b2f5195fda5e41e12b4f4505140c','daily','2026-01-01',900,1798215603021),
('755d81f248d709f297d47de97f134ec4','duel','',984,1798215602976),
('90d8b2f5195fda5e41e12b4f4505140c','duel','',1016,1798215602958);
CREATE TABLE `tokens` (
  `guest_id` varchar(32) NOT NULL,
  `hash` varchar(64) NOT NULL,
  `created_at` bigint(20) NOT NULL,
  PRIMARY KEY (`hash`),
  UNIQUE KEY `tokens_by_guest` (`guest_id`,`hash`),
  CONSTRAINT `tokens_guest` FOREIGN KEY (`guest_id`) REFERENCES `guests` (`id`) ON DELETE CASCADE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `tokens` VALUES
('755d81f248d709f297d47de97f134ec4','2f85833f4a330d77671640e758022236e300c3c5348fa9adca845044fc56ba34',1798215602820),
('90d8b2f5195fda5e41e12b4f4505140c','8e824fd579a36e4964aed33f01592034fe179b6cf88c7166572630a802c772ca',1798215602774);
CREATE TABLE `visits` (
  `guest_id` varchar(32) NOT NULL,
  `seen_at` bigint(20) NOT NULL,
  PRIMARY KEY (`guest_id`),
  CONSTRAINT `visits_guest` FOREIGN KEY (`guest_id`) REFERENCES `guests` (`id`) ON DELETE CASCADE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `visits` VALUES
('755d81f248d709f297d47de97f134ec4',1798748333391),
('90d8b2f5195fda5e41e12b4f4505140c',1798748333391);
