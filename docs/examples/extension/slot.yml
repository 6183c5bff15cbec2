    pfnTrimCacheExt: {function: urTrimCacheExt, id: 0x10100}
