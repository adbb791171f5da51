"""The Python that runs in a page of the rules site, in a Web Worker. It has no threads."""
