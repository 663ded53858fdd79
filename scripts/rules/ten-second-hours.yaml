# Many tables want longer to hide the cheese or to look under a cup.
extends: cheese
title: {zh-TW: 每個點數十秒, en: Ten-second hours}
timings:
  hour: 10
